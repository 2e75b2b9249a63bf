<!-- Help with the next part of the story: a question, and for older children words to build with. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../messages';
  import type { Part } from '../messages/telling';
  import PartPictogram from '../../builder-kit/parts/PartPictogram.svelte';
  import { LOOKS } from '../../builder-kit/parts/parts';
  import Speak from '../parts/Speak.svelte';
  import { usePlay } from '../play.svelte';
  import { voice } from '../voice.svelte';

  const { part, older, aloud }: { part: Part; older: boolean; aloud: boolean } = $props();

  const play = usePlay();
  const prompt = $derived(t.prompts(play.teamPlays)[part]);
  const kind = $derived(part === 'failure' || part === 'success' ? 'solution' : part);
  const questions = $derived(older ? [prompt.question, prompt.deeper] : [prompt.question]);

  // The youngest cannot read the next question. The first would cut the teller's name short.
  const question = $derived(prompt.question);
  let asked = untrack(() => question);
  $effect(() => {
    if (question !== asked && aloud && !older) untrack(() => voice.announce(question));
    asked = question;
  });
</script>

<section class={['leaf', { older }]} aria-label={t.help} style:--colour={LOOKS[kind].colour}>
  <PartPictogram part={kind} size="2.2em" />
  <div>
    <p aria-live="polite"><b>{prompt.question}</b> {older ? prompt.deeper : ''}</p>
    {#if older}
      <ul class="row starters">
        {#each prompt.starters as starter (starter)}<li>{starter}</li>{/each}
      </ul>
      <ul class="row links" aria-label={t.linksTitle}>
        {#each t.links as link (link)}<li>{link}</li>{/each}
      </ul>
    {/if}
  </div>
  <Speak text={questions.join(' ')} speech={questions} />
</section>

<style>
  section {
    display: flex;
    grid-column: 1 / -1;
    gap: 14px;
    align-items: center;
    justify-self: center;
    padding: 8px 16px;
    border: 3px solid var(--colour);
    font-size: clamp(1.25rem, 2.6vw, 2.6rem);
  }
  /* On a phone it would be below the fold. */
  @media (max-width: 700px) {
    section {
      order: -1;
      gap: 8px;
      padding-inline: 10px;
    }
  }
  .older {
    justify-self: stretch;
    font-size: clamp(1rem, 1.75vw, 1.9rem);
  }
  div {
    display: grid;
    flex: 1;
    gap: 5px;
  }
  b {
    color: var(--colour);
  }
  ul {
    gap: 4px 8px;
  }
  .starters li {
    padding: 1px 12px;
    border-radius: 1em;
    font-weight: 700;
    background: #fff0b8;
  }
  .links {
    color: var(--soft-pen);
    font-size: 0.9em;
  }
  .links li:not(:last-child)::after {
    content: ' ·' / '';
  }
</style>
