<!-- Cards of the deck that a sheet would change, as they are and as they would be. -->
<script lang="ts">
  import { locale } from '../../i18n/locale.svelte';
  import type { GameKind } from '../../protocol';
  import AnyCard from '../AnyCard.svelte';
  import type { Change } from './cards';
  import { t } from './messages';

  interface Props {
    game: GameKind;
    changes: Change[];
    taken: Change[];
    onchoose: (change: Change, isTaken: boolean) => void;
  }
  const { game, changes, taken, onchoose }: Props = $props();

  /** Each card is a picture to fetch. */
  const DRAWN = 12;
</script>

<h3>{t.changed} <small>{changes.length}</small></h3>
<ul class="bare">
  {#each changes as change, index (change)}
    <li>
      {#if index < DRAWN}
        <div aria-hidden="true">
          <AnyCard {game} card={change.old} />→<AnyCard {game} card={change.card} />
        </div>
      {/if}
      <label class="check">
        <input
          type="checkbox"
          checked={taken.includes(change)}
          onchange={({ currentTarget }) => onchoose(change, currentTarget.checked)}
        /><bdi>{change.card.label[locale.lang] || t.blank}</bdi>
      </label>
    </li>
  {/each}
</ul>

<style>
  h3 {
    font-size: 1.1rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
    gap: 0.5rem 1.2rem;
  }

  div {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    gap: 0.2rem;
    align-items: center;
  }
</style>
