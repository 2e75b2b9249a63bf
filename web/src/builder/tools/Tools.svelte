<!-- The way to the adult's tools: a long press, which a small child does not make by accident. A
     keyboard or a screen reader opens them at once. -->
<script lang="ts">
  import { t } from '../messages';
  import Picture from '../../builder-kit/Picture.svelte';
  import { usePlay } from '../play.svelte';

  const HOLD = 900;
  const play = usePlay();
  let pressed: 'no' | 'holding' | 'too_short' = $state('no');

  $effect(() => {
    if (pressed === 'no') return;
    const holding = pressed === 'holding';
    const timer = setTimeout(
      () => {
        play.toolsOpen ||= holding;
        pressed = 'no';
      },
      holding ? HOLD : 2500,
    );
    return () => clearTimeout(timer);
  });

  function release(): void {
    if (pressed === 'holding') pressed = 'too_short';
  }
</script>

<button
  class={['pill round', { holding: pressed === 'holding' }]}
  style:--hold="{HOLD}ms"
  aria-label={play.adult ? t.tools : t.deviceSettings}
  title={t.hold}
  onpointerdown={() => (pressed = 'holding')}
  onpointerup={release}
  onpointerleave={release}
  onpointercancel={release}
  oncontextmenu={(event) => event.preventDefault()}
  onclick={(event) => (play.toolsOpen ||= event.detail === 0)}
>
  <Picture name="gear" />
  {#if pressed === 'too_short'}<span class="tip">{t.hold}</span>{/if}
</button>

<style>
  button {
    position: relative;
    background: linear-gradient(var(--sun), var(--sun)) bottom / 100% 0 no-repeat #fff;
    touch-action: none;
    -webkit-touch-callout: none;
  }
  .holding {
    background-size: 100% 100%;
    transition: background-size var(--hold) linear;
  }
  .tip {
    position: absolute;
    top: calc(100% + 8px);
    right: 0;
    padding: 6px 12px;
    border-radius: 12px;
    color: #fff;
    white-space: nowrap;
    background: var(--pen);
    pointer-events: none;
  }
</style>
