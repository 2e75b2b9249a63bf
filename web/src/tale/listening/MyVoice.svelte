<!-- Anyone can take their own voice out of the tale, whoever recorded it. -->
<script lang="ts">
  import type { Session } from '../../net/session.svelte';
  import type { Seat } from '../../protocol';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from './messages';
  import { useMicrophone } from './microphone.svelte';

  const { session }: { session: Session } = $props();

  const { recording } = useMicrophone();
  const seats = $derived(session.state?.you.seats ?? []);
  const isOut = (seat: Seat): boolean => recording.unrecorded.includes(seat);
  const isHeard = (seat: Seat): boolean => recording.kept.some((voice) => voice.seat === seat);
  let asking = $state(false);

  async function choose(seat: Seat, kept: boolean): Promise<void> {
    if (await session.ask({ tale: { type: 'keep_voice', seat, kept } })) asking = false;
  }
</script>

{#if seats.length > 0 && (recording.allowed || seats.some(isHeard))}
  <button class="link" onclick={() => (asking = true)}>
    {seats.every(isOut) && !seats.some(isHeard) ? t.voiceIsOut : t.takeOut}
  </button>
  {#if asking}
    <Dialog title={t.myVoice} onclose={() => (asking = false)}>
      <p>{t.takeOutHow}</p>
      {#each seats as seat (seat)}
        <button class={['button', { alarm: !isOut(seat) }]} onclick={() => choose(seat, isOut(seat))}>
          {(isOut(seat) ? t.keepAgain : t.takeOutOf)(session.name(seat))}
        </button>
      {/each}
    </Dialog>
  {/if}
{/if}
