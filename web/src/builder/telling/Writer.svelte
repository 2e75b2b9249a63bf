<script lang="ts">
  import { MOST_CHARACTERS } from '../../builder-kit/drafts/draft';
  import type { Seat } from '../../protocol';
  import { locale } from '../../i18n/locale.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { drafterOf } from '../listening/drafter.svelte';
  import { t } from '../messages';
  import { usePlay } from '../play.svelte';

  const { seat }: { seat: Seat } = $props();

  const play = usePlay();
  const { drafts } = play;
  const story = $derived(play.story(seat));
  const text = $derived(drafts.text(story));
  const status = $derived(drafts.status(story));
  const drafter = drafterOf(play);
  // While a story is told, the screen is the child's.
  const recordings = $derived(
    play.game?.phase.type === 'tell'
      ? []
      : drafter.recordings.filter((one) => one.seat === seat && drafter.isCurrent(one)),
  );
</script>

<div class="writer">
  {#each recordings as recording (recording.id)}
    <Lazy load={() => import('../listening/Draft.svelte')} props={{ recording }} />
  {/each}
  <textarea
    aria-label={t.story(story.teller)}
    placeholder={t.placeholder}
    rows="5"
    spellcheck="false"
    onblur={() => drafts.flush()}
    bind:value={() => text, (typed) => drafts.type(story, typed)}></textarea>
  {#if status === 'conflict'}
    <div class="alert stack" role="alert">
      <p>{t.conflict}</p>
      <q>{story.text}</q>
      <div class="row">
        <button class="pill" onclick={() => drafts.settle(story, `${story.text}\n${text}`)}>
          {t.keepBoth}
        </button>
        <button class="pill" onclick={() => drafts.settle(story, text)}>{t.keepMine}</button>
        <button class="pill" onclick={() => drafts.settle(story, story.text)}>{t.keepTheirs}</button>
      </div>
    </div>
  {:else if status === 'too_long'}
    <p class="alert" role="alert">{t.tooLong(MOST_CHARACTERS.toLocaleString(locale.lang))}</p>
  {:else}
    <p class="hint">{status === 'send' ? t.saving : text && t.saved}</p>
  {/if}
</div>

<style>
  .writer {
    display: flex;
    flex-direction: column;
    gap: 6px;
    min-width: 0;
  }
  .writer textarea {
    flex: 1 0 auto;
    font-size: clamp(1.2rem, 1.7vw, 2rem);
    line-height: 1.5;
    resize: none;
  }
  .hint {
    min-height: 1.3em;
  }
  q {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
