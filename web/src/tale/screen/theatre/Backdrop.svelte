<!-- The lit screen: a place, in the light of an event. It is one flat layer, and a new one fades in over it. -->
<script lang="ts">
  import { fade } from 'svelte/transition';
  import type { Weather } from '../../../protocol';
  import { moving } from '../../../ui/motion';
  import { EFFECTS } from './weathers';

  const { picture, weather }: { picture: string | undefined; weather: Weather | undefined } = $props();

  const CHANGE = 900;

  let shown: string | undefined = $state();

  // The last place stays up until the next has come.
  $effect.pre(() => {
    if (picture) shown = picture;
  });
</script>

{#key `${shown} ${weather}`}
  <div in:fade={{ duration: moving(CHANGE) }} out:fade={{ delay: moving(CHANGE), duration: moving(1) }}>
    {#if shown}<img src={shown} alt="" />{/if}
    <span class="lamp"></span>
    {#if weather}<span style:background={EFFECTS[weather].light}></span>{/if}
  </div>
{/key}
{#if weather === 'storm'}
  <i>
    <svg viewBox="0 0 60 100">
      <path d="M38 0L18 36L29 37L12 66L21 66L4 100L38 57L27 56L47 27L36 26L52 0Z" />
    </svg>
  </i>
{/if}

<style>
  div,
  span,
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  div {
    background: var(--ground);
    will-change: opacity;
  }

  img {
    object-fit: cover;
    object-position: 50% 85%;
  }

  .lamp {
    background:
      linear-gradient(#1a0c3088, #1a0c3000 48%),
      radial-gradient(62% 105% at 50% 72%, transparent 55%, #14081c99),
      radial-gradient(60% 62% at 50% 100%, #ffd98a66, #ffd98a00);
  }

  i {
    position: absolute;
    top: 0;
    left: 60%;
    animation: strike 5s ease-out infinite;
  }

  svg {
    height: 48cqh;
    fill: #fff8dc;
    filter: drop-shadow(0 0 2cqh #dfe8ff);
  }

  @keyframes strike {
    0%,
    30%,
    100% {
      opacity: 0;
    }

    3%,
    12% {
      opacity: 1;
    }
  }
</style>
