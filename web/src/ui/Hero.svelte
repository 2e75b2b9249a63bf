<script lang="ts">
  import { common } from '../i18n/messages';
  import { SAMPLES } from './samples';
  import TaleCard from './TaleCard.svelte';

  const FAN = [SAMPLES.key, SAMPLES.forest, SAMPLES.witch, SAMPLES.journey, SAMPLES.wolf];
</script>

<header>
  <div class="fan" aria-hidden="true">
    {#each FAN as card, index (index)}
      <div style:--place={index - 2} style:z-index={3 - Math.abs(index - 2)}><TaleCard {card} /></div>
    {/each}
  </div>
  <h1>Veillée</h1>
  <p>{common.tagline}</p>
</header>

<style>
  header {
    --width: clamp(5.2rem, 15vmin, 9rem);
    text-align: center;
  }

  .fan {
    position: relative;
    height: calc(var(--width) * 1.58);
  }

  .fan div {
    position: absolute;
    left: calc(50% - var(--width) / 2);
    width: var(--width);
    transform: rotate(calc(var(--place) * 11deg));
    transform-origin: 50% 260%;
    animation: spread 0.8s cubic-bezier(0.2, 0.8, 0.2, 1);
  }

  h1 {
    color: var(--accent);
    font-size: clamp(2.8rem, 9vmin, 4.6rem);
    text-shadow: 0 0 2rem #f5a56066;
  }

  p {
    color: var(--soft);
    font-size: 1.1rem;
  }

  /* On a phone, the ways to play must show without scrolling. */
  @media (max-width: 40rem) and (max-height: 48rem) {
    header {
      --width: 2.4rem;
      display: grid;
      grid-template-columns: 7.4rem auto;
      place-content: center;
      text-align: left;
    }

    .fan {
      grid-row: span 2;
    }

    .fan div {
      transform-origin: 50% 180%;
    }

    h1 {
      font-size: 2.1rem;
    }

    p {
      font-size: 0.8rem;
    }
  }

  @keyframes spread {
    from {
      transform: none;
    }
  }
</style>
