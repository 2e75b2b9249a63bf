<!-- An empty place on a board, as wide as --size. -->
<script lang="ts">
  import type { BuilderCategory } from '../../protocol';
  import { CATEGORIES } from '../categories';
  import { common } from '../../i18n/messages';
  import { t } from '../messages';
  import Pictogram from '../../builder-kit/Pictogram.svelte';

  const { kind, tile, wanted = false }: { kind: BuilderCategory; tile: boolean; wanted?: boolean } = $props();
</script>

<div
  class={{ tile, wanted }}
  role="img"
  aria-label={t.emptySlot(common.kinds[kind])}
  style:color="var(--{kind})"
>
  <span class="signs">
    <b>{CATEGORIES.indexOf(kind) + 1}</b>
    <Pictogram {kind} size="calc(var(--size) * 0.42)" />
  </span>
  <span class="word">{common.kinds[kind]}</span>
</div>

<style>
  div {
    display: grid;
    place-content: center;
    width: var(--size);
    aspect-ratio: 252 / 352;
    border: 2px dashed;
    border-radius: calc(var(--size) * 0.11);
    text-align: center;
    background: #fff;
  }
  .tile {
    aspect-ratio: 1;
  }
  .wanted {
    border: 3px solid;
  }
  .signs {
    display: flex;
    gap: 0.15em;
    align-items: center;
    justify-content: center;
    font-size: calc(var(--size) * 0.3);
  }
  .wanted .signs {
    animation: fabrique-bob 1s infinite;
  }
  .word {
    font-size: calc(var(--size) * 0.145);
    font-weight: 700;
  }
</style>
