<!-- A story's voice: pause, back five seconds, and a place to drag. -->
<script lang="ts">
  import { common } from '../../i18n/messages';
  import Outcome from '../../shelf/Outcome.svelte';
  import type { Heard } from './heard.svelte';
  import { clock, t } from './messages';

  /** With `keys`, it answers the keyboard wherever the focus is. */
  const { heard, keys = false }: { heard: Heard; keys?: boolean } = $props();

  const STEP = 5000;
  const [PLAY, BACK] = ['K', 'J'];
  const { tape } = $derived(heard);

  const back = (): void => tape?.seek(tape.position - STEP);
  /** The field keeps its caret, and a tablet its keyboard. */
  const keepFocus = (event: Event): void => event.preventDefault();

  function press(event: KeyboardEvent): void {
    const key = event.ctrlKey && !event.altKey && !event.shiftKey && event.key.toUpperCase();
    if (!keys || !tape || (key !== PLAY && key !== BACK)) return;
    event.preventDefault();
    if (key === BACK) back();
    else if (!event.repeat) tape.toggle();
  }
</script>

<svelte:window onkeydown={press} />

{#if tape}
  <div class={['player', { keys }]} role="group" aria-label={t.voice}>
    <div class="controls" data-repeats>
      <button
        class="pill round green"
        aria-label={tape.playing ? t.pause : t.play}
        aria-keyshortcuts={keys ? `Control+${PLAY}` : undefined}
        onmousedown={keepFocus}
        onclick={() => tape.toggle()}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path fill="currentColor" d={tape.playing ? 'M7 5h2v14H7zM15 5h2v14h-2z' : 'M8 5l11 7-11 7z'} />
        </svg>
      </button>
      <button
        class="pill round"
        aria-label={t.back}
        aria-keyshortcuts={keys ? `Control+${BACK}` : undefined}
        onmousedown={keepFocus}
        onclick={back}
      >
        −5&nbsp;s
      </button>
      <input
        type="range"
        aria-label={t.position}
        aria-valuetext={t.positionIs(clock(tape.position), clock(tape.length))}
        max={tape.length / 1000}
        step="any"
        bind:value={() => tape.position / 1000, (seconds) => tape.seek(seconds * 1000)}
      />
      <span class="hint" aria-hidden="true">{clock(tape.position)}&nbsp;/&nbsp;{clock(tape.length)}</span>
    </div>
    {#if tape.failed}<p class="trouble" role="alert">{t.cannotPlay}</p>{/if}
    {#if keys}
      <p class="hint shortcuts">
        {t.keys.while}
        <kbd>Ctrl+{PLAY}</kbd>
        {t.keys.play}, <kbd>Ctrl+{BACK}</kbd>
        {t.keys.back}.
      </p>
    {/if}
  </div>
{:else if heard.trouble}
  <Outcome task={heard} />
  <div class="row"><button class="pill" onclick={() => heard.load()}>{common.retry}</button></div>
{/if}

<style>
  /* It stays in reach, under the sheet's title, however long the transcript is. */
  .keys {
    position: sticky;
    top: 76px;
    z-index: 2;
    padding-bottom: 6px;
    background: var(--page);
    box-shadow: 0 -12px var(--page);
  }
  .controls {
    display: flex;
    gap: 8px;
    align-items: center;
  }
  svg {
    width: 26px;
    height: 26px;
    stroke: currentColor;
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  .controls input {
    flex: 1;
    min-width: 0;
    padding: 0;
    accent-color: var(--place);
  }
  span {
    font-variant-numeric: tabular-nums;
  }
  .shortcuts {
    margin-top: 8px;
  }
  kbd {
    padding: 0 5px;
    border: 1px solid var(--edge);
    border-radius: 6px;
    font: inherit;
    font-weight: 700;
    background: #fff;
  }
  @media (width < 40rem) {
    .shortcuts {
      display: none;
    }
  }
  @media (height < 30rem) {
    .keys {
      position: static;
    }
  }
</style>
