<!-- Runs the table's recorder, and reminds the adult of the drafts that wait. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t as game } from '../../builder-kit/messages';
  import Sheet from '../../builder-kit/Sheet.svelte';
  import Recording from '../../listening/Recording.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { usePlay } from '../play.svelte';
  import { voicesOn } from '../studio/pages';
  import { drafterOf } from './drafter.svelte';
  import { t } from './messages';

  const play = usePlay();
  const drafter = drafterOf(play);
  const phase = $derived(play.inLobby ? undefined : play.game?.phase);
  const isOver = $derived(phase?.type === 'gallery');
  const waiting = $derived(play.adult && (!phase || isOver) ? drafter.recordings : []);
  let opened: number | undefined = $state();
  const recording = $derived(drafter.recordings.find(({ id }) => id === opened));

  $effect(() => (play.adult ? untrack(() => drafter.work()) : undefined));
  $effect(() => {
    if (play.adult && isOver) untrack(() => drafter.askForModel());
  });
  $effect(() => {
    if (!play.adult || !drafter.hasModel) return;
    for (const board of play.game?.boards.filter(({ story }) => story !== 'untold') ?? [])
      drafter.draft(board.seat, voicesOn(play, board));
  });
</script>

<Recording session={play.session} quiet />
{#if waiting.length > 0}
  <div class="row waiting">
    <b>{t.waiting}</b>
    {#each waiting as { id, name } (id)}
      <button class="pill" onclick={() => (opened = id)}>{game.draftOf(name)}</button>
    {/each}
  </div>
{/if}
{#if recording}
  <Sheet title={game.draftOf(recording.name)} onclose={() => (opened = undefined)}>
    <Lazy load={() => import('./Draft.svelte')} props={{ recording }} />
  </Sheet>
{/if}

<style>
  .waiting {
    justify-content: center;
    padding: 8px 10px 10px;
    background: #fff6d6;
  }
</style>
