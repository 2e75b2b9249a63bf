<!-- Marks for the game in hand at a table. It follows the teller, and needs no seat. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import type { Trouble } from '../../i18n/problems';
  import type { Code, ObservedStory, ObservedTable } from '../../protocol';
  import { refused } from '../../shelf/api';
  import Outcome from '../../shelf/Outcome.svelte';
  import { follow } from '../api';
  import { t } from '../messages';
  import Unlock from '../Unlock.svelte';
  import Marks from './Marks.svelte';

  const { code }: { code: Code } = $props();

  const EVERY = 1500;
  /** The page does not move on under the finger of someone who is still marking the last story. */
  const LINGER = 8000;
  let table: ObservedTable | undefined = $state.raw();
  let trouble: Trouble | undefined = $state.raw();
  let locked = $state(false);
  let chosen: string | undefined = $state();
  let followed: string | null = null;
  let touchedAt = -Infinity;
  const shown = $derived(table?.stories.find(({ id }) => id === chosen) ?? table?.stories[0]);
  const touch = (): void => void (touchedAt = performance.now());

  /** An answer may be older than one that came before it. */
  function newest(story: ObservedStory, others: ObservedStory[] = []): ObservedStory {
    return others.find(({ id, revision }) => id === story.id && revision > story.revision) ?? story;
  }

  async function load(): Promise<void> {
    const answer = await follow<ObservedTable>('GET', `tables/${encodeURIComponent(code)}`);
    [trouble, locked] = [answer.trouble, refused(answer, 'locked')];
    if (answer.trouble?.code === 'shelf') table = undefined;
    if (!answer.value) return;
    const { stories, telling } = answer.value;
    table = { telling, stories: stories.map((story) => newest(story, table?.stories)) };
    if (telling && telling !== followed && performance.now() - touchedAt > LINGER)
      chosen = followed = telling;
  }

  function keep(saved: ObservedStory): void {
    table &&= { ...table, stories: table.stories.map((story) => newest(story, [saved])) };
  }

  onMount(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let mounted = true;
    async function watch(): Promise<void> {
      if (!document.hidden && !locked) await load();
      if (mounted) timer = setTimeout(() => void watch(), EVERY);
    }
    void watch();
    return () => ((mounted = false), clearTimeout(timer));
  });
</script>

{#if locked}
  <Unlock onopen={load} />
{:else}
  <Outcome task={{ trouble }} />
  {#if table && shown}
    <div class="row">
      {#each table.stories as { id, child } (id)}
        <button
          class="pill"
          aria-pressed={id === shown.id}
          onclick={() => ([chosen, followed] = [id, table?.telling ?? null])}
        >
          <Picture name={child.picture} />{child.name}
          {#if id === table.telling}<span class="hint">{t.isTelling}</span>{/if}
        </button>
      {/each}
    </div>
    {#key shown.id}
      <section
        aria-label={t.observeThem(shown.child.name)}
        onpointerdowncapture={touch}
        oninputcapture={touch}
      >
        <Marks story={shown} onsaved={keep} />
      </section>
    {/key}
  {:else if table}
    <p role="status">{t.nothingDealt}</p>
  {/if}
{/if}

<style>
  .pill {
    gap: 6px;
    padding-inline: 10px 14px;
  }
</style>
