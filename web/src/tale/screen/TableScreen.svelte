<!-- The game on a television or a laptop. It is given no secret. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Game } from '../game';
  import Captions from '../listening/Captions.svelte';
  import Players from '../play/Players.svelte';
  import Stage from '../play/Stage.svelte';
  import Status from '../play/Status.svelte';
  import Teller from '../play/Teller.svelte';
  import Trail from '../play/Trail.svelte';
  import Margin from '../typed/Margin.svelte';
  import Page from '../typed/Page.svelte';
  import Coup from './Coup.svelte';
  import FaceUp from './FaceUp.svelte';
  import Overture from './Overture.svelte';
  import Playhouse from './Playhouse.svelte';

  interface Props {
    game: Game;
    caption: string;
    interrupt: ComponentProps<typeof Coup>['interrupt'] | undefined;
    flashLasts: number;
  }

  const { game, caption, interrupt, flashLasts }: Props = $props();

  const { played, turned_up: turnedUp, together } = $derived(game.view);
</script>

<Playhouse {game} {played} closed={played.length === 0}>
  {#snippet title()}<Teller {game} />{/snippet}
  {#snippet front()}
    {#if game.disputed}
      <div class={['question', { waits: interrupt }]}><Stage {game} {caption} /></div>
    {:else if turnedUp.length > 0}
      <div class="draw"><Trail {game} /></div>
    {:else if played.length === 0}
      <Overture />
    {/if}
  {/snippet}
  {#snippet effect()}
    {#if interrupt}{#key interrupt}<Coup {game} {interrupt} lasts={flashLasts} />{/key}{/if}
  {/snippet}
  {#snippet words()}
    {#if together}<FaceUp {game} {together} />{/if}
    <div class={['words', { typed: game.typed }]}>
      {#if game.typed}<Page {game} />{:else}<Captions {game} screen />{/if}
    </div>
  {/snippet}
  <div class="players"><Players {game} /></div>
  <div class="status">
    {#if !game.disputed}
      {#if game.typed}<Margin {game} {caption} />{:else}<Status {game} {caption} />{/if}
    {/if}
  </div>
</Playhouse>

<style>
  .question {
    --question-card: 5.6em;
    font-size: clamp(0.9rem, 2.4vw, 1.25rem);
  }

  .question:has(:global(.ending)) {
    --question-card: min(7.4em, 24vw);
  }

  /* Between the last card and the place's name. */
  @media (min-width: 44rem) {
    .question {
      margin-inline: 19%;
    }
  }

  .waits {
    opacity: 0;
  }

  .draw {
    display: flex;
    height: min(15rem, 40vw);
    margin: auto 9%;
  }

  .words {
    --page-margin: 0.1em 1em;
    display: flex;
    padding: 0 0.8rem;
    font-size: clamp(1rem, 2.4vw, 1.2rem);
  }

  .typed {
    height: 7.3em;
    font-size: clamp(1rem, 2.4vw, 1.3rem);
  }

  .players :global(ol) {
    font-size: clamp(0.88rem, 2.2vw, 1.2rem);
  }

  .players :global(bdi) {
    max-width: none;
  }

  .players :global(ol.many) {
    font-size: 0.85rem;
  }

  /* It keeps its height, or the stage would be drawn again at each change of words. */
  .status {
    display: grid;
    align-content: center;
    min-height: 1.6em;
  }

  .status :global(:is(.status, .line)) {
    flex-flow: row wrap;
    gap: 0 1em;
    width: 100%;
    min-height: 0;
  }

  .status :global([role='timer']) {
    flex: 0 0 9em;
  }
</style>
