<!-- The last place in the story, where the teller picks how the hero feels. -->
<script lang="ts">
  import type { BuilderAction, BuilderBoard, BuilderView } from '../../protocol';
  import { t } from '../messages';
  import Face from '../parts/Face.svelte';
  import FeelingFace from '../parts/FeelingFace.svelte';
  import Mark from '../../builder-kit/Mark.svelte';
  import Sheet from '../../builder-kit/Sheet.svelte';
  import { usePlay } from '../play.svelte';
  import { voice } from '../voice.svelte';

  const { game, board, next }: { game: BuilderView; board: BuilderBoard; next: boolean } = $props();

  const play = usePlay();
  const mine = $derived(play.offers('name_feeling').length > 0);
  const { question } = $derived(t.prompts(play.teamPlays).feeling);
  let picking = $state(false);
  let named = $state('');

  function open(): void {
    if (!mine || play.settling) return;
    picking = true;
    voice.announce(question);
  }

  function choose(action: BuilderAction, said: string): void {
    play.act(action);
    picking = false;
    voice.announce(said);
  }
</script>

<button
  class={['place', { next: next && !board.feeling }]}
  aria-label={board.feeling ? t.changeFeeling(play.feeling(board.feeling)) : t.pickFeeling}
  aria-disabled={!mine || play.settling}
  onclick={open}
>
  <FeelingFace feeling={board.feeling} />
</button>

{#if picking}
  <Sheet title={question} wide onclose={() => (picking = false)}>
    <ul>
      {#each game.feelings as card (card)}
        <li>
          <button
            aria-label={play.label(card)}
            onclick={() => choose({ type: 'pick_feeling', card }, play.label(card))}
          >
            <Face {card} />
          </button>
        </li>
      {/each}
    </ul>
    <form
      class="row"
      onsubmit={(event) => {
        event.preventDefault();
        choose({ type: 'name_feeling', words: named }, named);
      }}
    >
      <label class="row">
        <b>{t.otherFeeling}</b>
        <input
          type="text"
          maxlength="60"
          placeholder={t.otherHint(play.teamPlays)}
          autocomplete="off"
          bind:value={named}
        />
      </label>
      <button class="pill"><Mark name="yes" />{t.thatOne}</button>
    </form>
  </Sheet>
{/if}

<style>
  .place,
  li button {
    display: block;
    width: 100%;
    border-radius: 9% / 6.5%;
    box-shadow: var(--lift);
  }
  .next {
    box-shadow: var(--halo);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(100px, 11.5%), 1fr));
    gap: 10px;
  }
  label {
    flex: 1 1 300px;
  }
  input {
    flex: 1 1 240px;
  }
</style>
