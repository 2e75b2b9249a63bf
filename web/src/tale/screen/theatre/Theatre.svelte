<!-- The shadow theatre that these cards build. Only transforms and opacities move in it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { locale } from '../../../i18n/locale.svelte';
  import type { Card, CardId } from '../../../protocol';
  import { fitted } from '../../../ui/fit';
  import Ambience from '../sound/Ambience.svelte';
  import Actor from './Actor.svelte';
  import Backdrop from './Backdrop.svelte';
  import Billing from './Billing.svelte';
  import Flurry from './Flurry.svelte';
  import Proscenium from './Proscenium.svelte';
  import { tableau } from './tableau';
  import { DUST, EFFECTS } from './weathers';
  import { NOWHERE, pieceOf, type Piece } from './wings.svelte';

  interface Props {
    cards: Card[];
    played: CardId[];
    closed: boolean;
    silent: boolean;
    /** What stands in front of the curtain. */
    children: Snippet;
  }

  const { cards, played, closed, silent, children }: Props = $props();

  const piece = (id: CardId): Piece => (cards[id] ? pieceOf(cards[id]) : {});
  const label = (id: CardId): string => cards[id]?.label[locale.lang] ?? '';

  const stage = $derived(tableau(played, (id) => cards[id]?.kind ?? 'ending'));
  const { backdrop, setting } = $derived(stage.place === undefined ? pieceOf(NOWHERE) : piece(stage.place));
  const weather = $derived(stage.event === undefined ? undefined : piece(stage.event).weather);
  const flurry = $derived(weather ? EFFECTS[weather].flurry : DUST);
</script>

<div class={['theatre', { closed }]} data-testid="theatre" data-setting={setting} data-weather={weather}>
  <div class="scene" aria-hidden="true">
    <div class="plane"><Backdrop picture={backdrop} {weather} /></div>
    <div class="plane boards">
      {#each stage.actors as actor (actor.card)}<Actor
          {actor}
          newest={actor === stage.actors.at(-1)}
          room={stage.room}
          {piece}
        />{/each}
    </div>
    <Flurry {flurry} />
    <Proscenium {closed} />
  </div>
  {#if stage.place !== undefined && !closed}
    {#key stage.place}
      <p class="place" dir="auto" style:--size={fitted(label(stage.place), 130, 75, 21) / 10}>
        {label(stage.place)}
      </p>
    {/key}
  {/if}
  <div class="apron">
    {#if !closed}<Billing tableau={stage} {label} />{/if}
  </div>
  {@render children()}
</div>
{#if !silent && !closed}<Ambience {setting} {weather} />{/if}

<style>
  .theatre {
    --apron: 5.8cqw;
    --unit: min(0.262cqh, 0.125cqw);
    /* Dark, for a pale puppet on a pale backdrop; then the lamp's glow, for a dark one on a dark. */
    --edge: drop-shadow(0 0 calc(0.3 * var(--unit)) #140a16) drop-shadow(0 0 calc(0.2 * var(--unit)) #140a16);
    --rim: var(--edge) drop-shadow(0 0 var(--unit) #fff1c4) drop-shadow(0 0 calc(5 * var(--unit)) #ffdf9acc);
    position: absolute;
    inset: 0;
    container-type: size;
  }

  .scene,
  .plane {
    position: absolute;
    inset: 0;
    isolation: isolate;
  }

  .scene {
    bottom: var(--apron);
    overflow: hidden;
  }

  .boards {
    bottom: calc(3 * var(--unit));
  }

  /* The floor that the puppets stand on. */
  .boards::after {
    position: absolute;
    z-index: 2;
    inset: auto 0 calc(-4 * var(--unit));
    height: calc(5.5 * var(--unit));
    background: #140a16;
    content: '';
  }

  .apron {
    position: absolute;
    inset: auto 0 0;
    height: var(--apron);
    border-top: 0.3cqw double var(--gilt);
    background: radial-gradient(60% 100% at 50% 0, #4a2226, #140a16);
  }

  /* Footlights. */
  .apron::before {
    position: absolute;
    inset: auto 0 100%;
    height: 1.6cqw;
    margin-bottom: 0.3cqw;
    background: radial-gradient(
        1.7cqw 1.6cqw at 50% 100%,
        #fffbe6 20%,
        #ffe29add 32%,
        #ffd97855 58%,
        #ffd97800
      )
      50% 0 / 7.7cqw 100%;
    content: '';
  }

  .place {
    position: absolute;
    top: 8cqw;
    right: 3cqw;
    max-width: 16cqw;
    padding: 0.7cqw 1.3cqw;
    border-radius: 0.5cqw;
    outline: 0.1cqw solid #a9763c;
    outline-offset: -0.4cqw;
    background: var(--vellum);
    box-shadow: var(--shadow);
    color: var(--ink);
    font-size: calc(var(--size) * 1cqw);
    font-weight: 700;
    line-height: 1.05;
    overflow-wrap: anywhere;
    text-align: center;
    animation: lower 0.9s cubic-bezier(0.3, 1.3, 0.5, 1);
  }

  /* The cords that it hangs by. */
  .place::before {
    position: absolute;
    inset: auto 18% 100%;
    height: 8cqw;
    border-inline: 0.12cqw solid var(--gilt);
    content: '';
  }

  @keyframes lower {
    from {
      transform: translateY(-14cqw);
    }
  }
</style>
