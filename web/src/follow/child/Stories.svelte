<!-- The stories, the latest first. -->
<script lang="ts">
  import Picture from '../../builder-kit/Picture.svelte';
  import type { ProgressRow } from '../../protocol';
  import Glyph from '../../ui/Glyph.svelte';
  import { day } from '../dates';
  import { describeManner, kinds } from '../kinds';
  import { t as words } from '../messages';
  import { t } from './messages';
  import Pager from './Pager.svelte';

  const { stories, onopen }: { stories: ProgressRow[]; onopen: (id: string) => void } = $props();

  const ON_A_PAGE = 6;
  let page = $state(0);
  const shown = $derived([...stories].reverse().slice(page * ON_A_PAGE, (page + 1) * ON_A_PAGE));
</script>

<section class="leaf stack">
  <h2>{t.allStories}</h2>
  <ul class="stack" aria-label={t.allStories}>
    {#each shown as { id, at, lesson, manner, counts, voices } (id)}
      <li>
        <button class="told" onclick={() => onopen(id)}>
          <span>
            <b>{day(at)}</b> · {lesson ?? words.freePlay}
            <span class="hint">
              <b>{describeManner(manner)}</b> ·
              {#if manner.kind === 'model'}{kinds.notCounted}
              {:else if manner.pointed}{kinds.pointed}
              {:else if counts.words === 0}{t.notWritten}
              {:else}
                {t.size(counts)}
                {#if counts.targets_set > 0}· {t.targetsUsed(counts.targets_used, counts.targets_set)}{/if}
              {/if}
            </span>
          </span>
          {#if voices > 0}<span class="voiced" role="img" aria-label={t.hasVoice}>
              <Glyph name="sound" />
            </span>{/if}
          <Picture name="pencil" size={24} />
        </button>
      </li>
    {/each}
  </ul>
  <Pager bind:page pages={Math.ceil(stories.length / ON_A_PAGE)} />
</section>

<style>
  ul.stack {
    gap: 6px;
  }
  button.told {
    display: flex;
    gap: 12px;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    padding-block: 6px;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .voiced {
    display: flex;
    margin-inline-start: auto;
  }
  .hint {
    display: block;
  }
</style>
