<!-- Shows the host who looks on without a seat. It is empty when nobody does. -->
<script lang="ts">
  import type { Session } from '../net/session.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import Knocks from './Knocks.svelte';
  import { t } from './messages';

  const { session }: { session: Session } = $props();

  const { watchers, others } = $derived(
    (session.state?.you.owner ? session.audience : undefined) ?? { watchers: [], others: 0 },
  );
  const admitted = $derived(watchers.filter((watcher) => watcher.admitted));

  function remove(device: number): void {
    void session.ask({ room: { type: 'answer_knock', device, admit: false } });
  }
</script>

{#if admitted.length > 0}
  <ul class="bare stack" aria-label={t.screens}>
    {#each admitted as { device, present } (device)}
      <li class="row">
        <Glyph name="screen" />
        <span><b>{t.screen(device)}</b> <small>{present ? '' : t.away}</small></span>
        <button class="link" aria-label={t.removeScreen(device)} onclick={() => remove(device)}>
          {t.takeOff}
        </button>
      </li>
    {/each}
  </ul>
{/if}
<Knocks {session} />
{#if others > 0}<p class="soft">{t.onlookers(others)}</p>{/if}

<style>
  ul {
    gap: 0.35rem;
  }

  li {
    padding-inline: 0.9rem;
    border-radius: var(--radius);
    background: var(--raised);
  }

  span {
    flex: 1;
  }
</style>
