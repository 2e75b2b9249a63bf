<script lang="ts">
  import { common } from '../../i18n/messages';
  import type { Session } from '../../net/session.svelte';
  import type { Kind, Problem, TaleSetupView } from '../../protocol';
  import { KINDS } from '../../shelf/built-in';
  import TextForm from '../../table/TextForm.svelte';
  import Glyph from '../../ui/Glyph.svelte';
  import TaleCard from '../../ui/TaleCard.svelte';
  import { t } from './messages';

  const { session, setup }: { session: Session; setup: TaleSetupView } = $props();

  const endings = $derived(setup.blanks.filter(({ kind }) => kind === 'ending').length);
  // What was written stays in play when the deck that held the blanks is put away.
  const cardsLeft = $derived(Math.max(0, setup.story_blanks - (setup.blanks.length - endings)));
  const endingsLeft = $derived(Math.max(0, setup.ending_blanks - endings));
  let kind: Kind = $state('character');
  let text = $state('');

  async function write(label: string): Promise<Problem | null> {
    const problem = await session.send({ tale: { type: 'write_blank', blank: { kind, label } } });
    if (!problem && text === label) text = '';
    return problem;
  }
</script>

<details class="panel">
  <summary>{t.blanks}{setup.blanks.length > 0 ? ` (${setup.blanks.length})` : ''}</summary>
  <div class="stack">
    <p class="soft">
      {t.blanksHow(cardsLeft, endingsLeft)}
    </p>
    <select class="field" bind:value={kind} aria-label={t.family}>
      {#each KINDS.tale as value (value)}<option {value}>{common.kinds[value]}</option>{/each}
    </select>
    <TextForm label={t.words} button={t.write} submit={write} bind:text />
    <ul class="bare">
      {#each setup.blanks as { kind, label } (label)}
        <li>
          <TaleCard card={{ kind, label: { fr: label, en: label }, interrupt: false, picture: null }} />
          <button
            class="button round"
            aria-label={t.erase(label)}
            onclick={() => session.ask({ tale: { type: 'erase_blank', label } })}
          >
            <Glyph name="close" />
          </button>
        </li>
      {/each}
    </ul>
  </div>
</details>

<style>
  details {
    padding-block: 0.2rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.4rem, 1fr));
    gap: 0.6rem;
    margin-bottom: 0.7rem;
  }

  li {
    position: relative;
  }

  .button {
    --target: 2.1rem;
    position: absolute;
    top: -0.3rem;
    right: -0.3rem;
    font-size: 0.8rem;
  }
</style>
