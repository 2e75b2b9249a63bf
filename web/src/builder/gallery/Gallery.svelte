<!-- Everyone's stories side by side, and the vote for a favourite if the adult calls one. -->
<script lang="ts">
  import BookButton from '../../book/BookButton.svelte';
  import { FOLLOW } from '../../route.svelte';
  import type { BuilderView, Seat } from '../../protocol';
  import Mark from '../../builder-kit/Mark.svelte';
  import { t as teaching } from '../lesson/messages';
  import { t } from '../messages';
  import Banner from '../parts/Banner.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import { usePlay } from '../play.svelte';
  import { asWritten, called, calling, spoken, type Told } from '../spoken';
  import Confetti from './Confetti.svelte';
  import StoryPage from './StoryPage.svelte';

  const { game }: { game: BuilderView } = $props();

  const play = usePlay();
  const best = $derived(game.phase.type === 'gallery' ? game.phase.best : []);
  /** A shared tablet asks its children one after the other. */
  const voter = $derived(play.offers('vote').find(({ seat }) => play.asks(seat))?.seat);
  const names = (seats: Seat[]): string[] => seats.map((seat) => play.player(seat).name);
  const told = $derived.by((): Told => {
    if (voter !== undefined) return calling(play.player(voter), t.yourVote);
    if (game.phase.type === 'vote')
      return { text: t.waitingVotes(names(game.phase.waiting)), speech: spoken.waitingVotes };
    if (best.length)
      return {
        text: t.bestIs(best.map((seat) => play.story(seat).teller)),
        speech: [spoken.bestIs, best.map((seat) => called(play.player(seat)))],
      };
    const [only, second] = game.boards;
    return asWritten(only && !second ? t.galleryOfOne(play.story(only.seat).teller) : t.gallery);
  });

  function playAgain(): void {
    void play.drafts.flush();
    play.leftGallery = play.number;
  }
</script>

<Banner
  aloud={play.leads || voter !== undefined}
  picture={voter === undefined ? 'party-popper' : play.player(voter).animal}
  {...told}
/>
{#key best.join()}<Confetti />{/key}

<main>
  <div class="pages">
    {#each game.boards as board (board.seat)}
      <StoryPage
        {board}
        best={best.includes(board.seat)}
        vote={play.offers('vote').find((offer) => offer.seat === voter && offer.best === board.seat)}
      />
    {/each}
  </div>
  {#if play.leads && game.phase.type === 'gallery'}
    <div class="row">
      <BookButton table={play.session.code} game={play.number} flush={() => play.drafts.flush()} class="pill">
        <Picture name="open-book" />
      </BookButton>
      {#if play.inside?.followed}
        <a class="pill" href={FOLLOW}><Picture name="chart-increasing" />{t.followUp}</a>
      {/if}
      {#if play.lesson}
        <button class="pill go" onclick={() => play.learn({ type: 'go', place: 'path' })}>
          {teaching.next}<Mark name="next" />
        </button>
      {:else}
        <button class="pill go" onclick={playAgain}>
          <Picture name="game-die" />{t.again}
        </button>
      {/if}
    </div>
  {/if}
  <p class="hint">{t.keptFor(play.session.welcome?.keep_days ?? 0)}</p>
</main>

<style>
  main {
    display: grid;
    gap: 18px;
    justify-items: center;
    padding: 22px 10px;
  }
  .row {
    justify-content: center;
  }
  .pages:has(> :global(:only-child)) {
    max-width: 1400px;
  }
  .pages {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(480px, 44vw)), 1fr));
    gap: 18px;
    width: 100%;
  }
</style>
