<!-- For a host whose table has a screen. -->
<script lang="ts">
  import type { Session } from '../net/session.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import { t } from './messages';

  const { session, id }: { session: Session; id: string } = $props();

  let shown = $state(false);
  const hasScreen = $derived.by(() => {
    const mine = session.state?.you.private;
    if (mine?.game !== 'builder') return session.audience?.watchers.some(({ admitted }) => admitted);
    const seated = session.state?.room.seats.map(({ device }) => device) ?? [];
    return mine.table?.visitors.some(
      ({ device, standing }) => standing !== 'waiting' && !seated.includes(device),
    );
  });

  function toggle(): void {
    shown = !shown;
    session.say({ type: 'show_book', book: shown ? id : null });
  }
</script>

{#if hasScreen && session.state?.you.host}
  <button class="button" disabled={session.status !== 'open'} onclick={toggle}>
    <Glyph name="screen" />{shown ? t.hide : t.show}
  </button>
{/if}
