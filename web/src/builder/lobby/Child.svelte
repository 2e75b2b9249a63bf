<script lang="ts">
  import { t } from '../messages';
  import Mark from '../../builder-kit/Mark.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import Sheet from '../../builder-kit/Sheet.svelte';
  import { type Player, usePlay } from '../play.svelte';

  const { player, free }: { player: Player; free: string[] } = $props();

  const play = usePlay();
  const { seat, name, animal } = $derived(player);
  const first = $derived(
    (play.players.find((other) => other.seat === play.settings.first) ?? play.players[0])?.seat === seat,
  );
  let choosing = $state(false);

  function choose(animal: string): void {
    void play.send({ type: 'choose_animal', seat, animal });
    choosing = false;
  }
</script>

<li>
  <button class="pill round" aria-label={t.changeAnimal(name)} onclick={() => (choosing = true)}>
    <Picture name={animal} size={42} />
  </button>
  <input
    type="text"
    aria-label={t.nameOf(t.animals[animal] ?? name)}
    autocomplete="off"
    value={player.typed}
    readonly={play.inside?.followed?.includes(seat)}
    onchange={(event) => play.sendToRoom({ type: 'rename', seat, name: event.currentTarget.value })}
  />
  {#if play.adult && play.players.length > 1}
    <button
      class={['plain', { off: !first }]}
      aria-label={t.youngest(name)}
      aria-pressed={first}
      onclick={() => play.set({ first: seat })}
    >
      <Picture name="star" />
    </button>
  {/if}
  <button class="plain" aria-label={t.remove(name)} onclick={() => play.sendToRoom({ type: 'leave', seat })}>
    <Mark name="no" size={22} />
  </button>

  {#if choosing}
    <Sheet title={t.changeAnimal(name)} onclose={() => (choosing = false)}>
      <div class="row">
        {#each free as other (other)}
          <button class="pill round animal" aria-label={t.animals[other]} onclick={() => choose(other)}>
            <Picture name={other} size={64} />
          </button>
        {/each}
      </div>
    </Sheet>
  {/if}
</li>

<style>
  li {
    display: flex;
    align-items: center;
    border-radius: 28px;
    background: var(--sand);
    animation: fabrique-pop 0.3s;
  }
  li input[type='text'] {
    flex: 1;
    width: 0;
    border-color: transparent;
    font-size: 1.3rem;
    font-weight: 700;
    background: none;
  }
  .plain {
    display: grid;
    flex: none;
    place-content: center;
    width: 56px;
    height: 56px;
    border-radius: 50%;
    color: var(--soft-pen);
  }
  .off {
    opacity: 0.5;
    filter: grayscale(1);
    scale: 0.75;
  }
  .row {
    justify-content: center;
  }
  .animal {
    padding: 10px;
    border-radius: 50%;
  }
</style>
