<!-- One line that says which microphone is live, with this device's own. It is empty unless the table listens. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Session } from '../../net/session.svelte';
  import type { MicrophoneView } from '../../protocol';
  import { cameForMicrophone } from '../../secure/luggage';
  import { accessOf } from '../../table/knock.svelte';
  import { t as table } from '../../table/messages';
  import Glyph from '../../ui/Glyph.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { t } from './messages';
  import { useMicrophone } from './microphone.svelte';
  import MyVoice from './MyVoice.svelte';
  import RecordingStatus from './RecordingStatus.svelte';

  interface Props {
    session: Session;
    /** Before the deal there is room for the button's name. */
    labelled?: boolean;
    over?: boolean;
    children?: Snippet;
  }

  const { session, labelled = false, over = false, children }: Props = $props();

  const microphone = useMicrophone();
  const { setup, room, you } = $derived(
    session.state ?? { setup: undefined, room: undefined, you: undefined },
  );
  const access = $derived(accessOf(session));
  const microphones = $derived(session.listening?.microphones ?? []);
  const heard = $derived(microphones.find(({ state }) => state !== 'waiting'));
  const words = $derived.by(() => {
    if (heard) return heard.state === 'failed' ? t.failed(whose([heard])) : t.live(whose([heard]));
    if (microphone.purpose) return t.yoursWaits;
    return microphones.length > 0 ? t.waits(whose(microphones)) : t.none;
  });
  const { recording } = microphone;
  const action = $derived.by(() => {
    if (microphone.records) return microphone.purpose ? t.stopRecording : t.startRecording;
    return microphone.purpose ? t.close : t.open;
  });
  const mayOpen = $derived(access === 'trusted' && (microphone.records || !!session.welcome?.speech));
  /** Nobody should tell a whole tale believing that it is being recorded. */
  const isAwaited = $derived(microphone.records && !microphone.purpose && recording.ready.length === 0);
  /** On a device that has every seat, that would be the whole table. */
  const mayBeOwn = $derived(
    !!you?.seats.length && (!microphone.records || you.seats.length < (room?.seats.length ?? 0)),
  );
  let asking = $state(cameForMicrophone());

  function whose(some: MicrophoneView[]): string {
    if (some.some(({ purpose }) => purpose !== 'own')) return t.tableMicrophone;
    const seats = room?.seats.filter((sitter) => some.some(({ device }) => device === sitter.device)) ?? [];
    return t.microphoneOf(session.names(seats.map(({ seat }) => seat)));
  }
</script>

{#if over && recording.allowed}
  {#if session.listening?.behind}<p class="soft" role="status">{t.lastWords}</p>{/if}
{:else if setup?.game === 'tale' && setup.listening && setup.medium === 'spoken'}
  <div class={['row', 'strip', { labelled }]}>
    {#if mayOpen}<button
        class={['button', { round: !labelled && !isAwaited, alarm: microphone.purpose }]}
        aria-label={action}
        onclick={() => (microphone.purpose ? microphone.close() : (asking = true))}
      >
        <Glyph name="microphone" />{#if labelled || isAwaited}{action}{/if}
      </button>{/if}
    <p role="status">
      {#if recording.allowed}<RecordingStatus {session} />
      {:else}<span class={[heard?.state, { speaking: session.listening?.speaking }]}>{words}</span>{/if}
      {#if access === 'unvouched'}<small>{t.onceDealtIn}</small>
      {:else if access !== 'trusted'}<small>{t.onceAdmitted(table.screen(you?.device ?? 0))}</small>
      {:else if session.listening?.behind}<small>{over ? t.lastWords : t.behind}</small>{/if}
    </p>
    {@render children?.()}
  </div>
  {#if asking && mayOpen}
    <Lazy load={() => import('./Consent.svelte')} props={{ mayBeOwn, onclose: () => (asking = false) }} />
  {/if}
{/if}
{#if labelled || over}<MyVoice {session} />{/if}

<style>
  .strip {
    gap: 0.5em;
    color: var(--soft);
    line-height: 1.05;
    text-align: start;
  }

  .button {
    font-size: 1rem;
  }

  p {
    flex: 1;
    min-width: 0;
    font-size: 0.9em;
  }

  .labelled {
    flex-direction: column;
    text-align: center;
  }

  .button:not(.round) {
    flex: none;
    padding: 0 1em;
    border-radius: 2em;
  }

  p :global(small) {
    display: block;
    color: var(--accent);
    font-weight: 400;
  }

  p :global(.live) {
    color: var(--text);
    font-weight: 700;
  }

  p :global(.live::before) {
    display: inline-block;
    width: 0.65em;
    height: 0.65em;
    margin-right: 0.45em;
    border-radius: 50%;
    background: #ff5470;
    box-shadow: 0 0 0 calc(var(--level, 0) * 0.4em) #ff547066;
    content: '';
    transition: box-shadow 0.2s;
  }

  .speaking {
    --level: 0.6;
  }

  .failed {
    color: var(--trouble);
  }
</style>
