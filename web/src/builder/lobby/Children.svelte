<script lang="ts">
  import type { BuilderLobby } from '../../protocol';
  import { t } from '../messages';
  import Mark from '../../builder-kit/Mark.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import { usePlay } from '../play.svelte';
  import { animalIn } from '../../builder-kit/teams';
  import Latecomer from '../tools/Latecomer.svelte';
  import Child from './Child.svelte';

  const { lobby }: { lobby: BuilderLobby } = $props();

  const play = usePlay();
  const free = $derived(
    lobby.animals.filter((animal) => play.players.every((player) => player.animal !== animal)),
  );
  let name = $state('');
  let seating = $state(false);
  const next = $derived(animalIn(name, free, t.animals) ?? free[0]);
  let field: HTMLInputElement | undefined = $state();

  /** A child who cannot write goes by the name of their animal. */
  async function add(): Promise<boolean> {
    const [typed, animal] = [name, next ?? null];
    name = '';
    const added = await play.send({
      type: 'add_child',
      name: typed.trim() || (t.animals[animal ?? ''] ?? ''),
      animal,
    });
    if (!added) name ||= typed;
    return added;
  }

  /** Adds a name that was typed and not yet added. False if that was refused. */
  export async function finishTyping(): Promise<boolean> {
    if (name.trim()) return add();
    if (!play.players.length) field?.focus();
    return true;
  }
</script>

<section class="leaf stack" aria-labelledby="who-plays">
  <div>
    <h2 id="who-plays">{t.whoPlays}</h2>
    <p class="hint">{play.players.length > 1 && play.adult ? t.youngestHint : t.whoHint}</p>
  </div>
  {#if play.players.length}
    <ul>
      {#each play.players as player (player.seat)}<Child {player} {free} />{/each}
    </ul>
  {/if}
  {#if play.players.length < lobby.most_boards}
    <form
      onsubmit={(event) => {
        event.preventDefault();
        void add();
      }}
    >
      <Picture name={next ?? 'cat-face'} size={48} />
      <input
        bind:this={field}
        bind:value={name}
        type="text"
        aria-label={t.firstName}
        placeholder={t.firstName}
        autocomplete="off"
        autocapitalize="words"
      />
      <button class="pill round green" aria-label={t.add}>
        <Mark name="add" />
      </button>
    </form>
    {#if play.inside?.followed}<div>
        <button class="pill" onclick={() => (seating = true)}>{t.latecomer}</button>
      </div>{/if}
  {:else}
    <p class="hint">{t.tableFull}</p>
  {/if}
</section>
{#if seating}<Latecomer onclose={() => (seating = false)} ondone={() => (seating = false)} />{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  form {
    display: flex;
    gap: 8px;
    align-items: center;
    padding-left: 4px;
  }
  input {
    flex: 1;
    width: 0;
  }
  input::placeholder {
    font-size: 1rem;
  }
</style>
