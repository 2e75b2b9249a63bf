<!-- Whose microphone is recording the teller, or why none is. -->
<script lang="ts">
  import { t as listening } from '../../listening/messages';
  import type { Session } from '../../net/session.svelte';
  import { t } from './messages';
  import { useMicrophone } from './microphone.svelte';

  const { session }: { session: Session } = $props();

  const MINUTE = 60_000;
  const WARN_FROM = 10 * MINUTE;
  /** A muted microphone must not be found out at the end of the evening. */
  const DEAF_AFTER = 20_000;

  const { recording } = useMicrophone();
  const { voices } = recording;
  const { teller, recorder, told, full, left } = $derived(recording);
  const isLive = $derived(told && recorder !== undefined && left > 0);
  const isMine = $derived(isLive && recorder?.device === session.state?.you.device);
  const isQuiet = $derived(isMine && voices.level === 0);
  const words = $derived.by(() => {
    if (full || left <= 0) return t.full;
    if (recording.ready.length === 0) return t.nothingRecorded;
    if (teller === undefined) return t.recordingWaits;
    if (recording.unrecorded.includes(teller) || recorder === undefined)
      return t.notRecorded(session.name(teller));
    if (!told) return t.recordingWaits;
    return t.records(recorder.purpose === 'own' ? t.microphoneOf(session.name(teller)) : t.tableMicrophone);
  });
  let isDeaf = $state(false);

  $effect(() => {
    isDeaf = false;
    const timer = isQuiet ? setTimeout(() => (isDeaf = true), DEAF_AFTER) : undefined;
    return () => clearTimeout(timer);
  });
</script>

<span class={{ live: isLive }} style:--level={isMine ? voices.level : 0}>{words}</span>
{#if voices.trouble}<small>{listening.troubles[voices.trouble]}</small>
{:else if isDeaf}<small>{t.hearsNothing}</small>
{:else if !full && teller !== undefined && left > 0 && left < WARN_FROM}<small>
    {t.minutesLeft(Math.max(1, Math.ceil(left / MINUTE)))}
  </small>{/if}
