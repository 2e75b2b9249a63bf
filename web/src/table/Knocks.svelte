<!-- Asks the host about the screen that has waited longest. Play goes on round it. -->
<script lang="ts">
  import type { Session } from '../net/session.svelte';
  import { t } from './messages';
  import { settling } from './settled.svelte';

  const { session }: { session: Session } = $props();

  const device = $derived(
    session.state?.you.owner
      ? session.audience?.watchers.find(({ admitted }) => !admitted)?.device
      : undefined,
  );
  /** The question comes unasked, perhaps under a finger that was on its way elsewhere. */
  const settled = settling(() => device);

  function answer(admit: boolean): void {
    if (settled() && device !== undefined)
      void session.ask({ room: { type: 'answer_knock', device, admit } });
  }
</script>

{#if device !== undefined}
  <div class="row knock" role="group" aria-label={t.screen(device)}>
    <p role="status">{t.knocks(t.screen(device))}</p>
    <button class="button" aria-disabled={!settled()} onclick={() => answer(false)}>{t.deny}</button>
    <button class="button primary" aria-disabled={!settled()} onclick={() => answer(true)}>{t.grant}</button>
  </div>
{/if}

<style>
  .knock {
    gap: 0.35rem;
    width: min(100%, 30rem);
    margin-inline: auto;
    padding: 0.15rem 0.3rem 0.15rem 0.6rem;
    border-radius: var(--radius);
    background: var(--raised);
  }

  p {
    flex: 1;
    min-width: 0;
    font-size: 0.85rem;
    line-height: 1.05;
    text-align: start;
  }

  .button {
    flex: none;
    padding-inline: 0.6rem;
    font-size: 0.9rem;
  }
</style>
