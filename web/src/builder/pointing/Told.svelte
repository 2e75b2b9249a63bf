<!-- A line of pictures, once it is told. -->
<script lang="ts">
  import PointedLine from '../../builder-kit/pointing/PointedLine.svelte';
  import { locale } from '../../i18n/locale.svelte';
  import type { BuilderPicture } from '../../protocol';
  import Speak from '../parts/Speak.svelte';
  import { usePlay } from '../play.svelte';
  import { faceOf, speechOf } from './line';

  const { line }: { line: BuilderPicture[] } = $props();

  const play = usePlay();
  const cards = $derived(line.map((picture) => faceOf(play, picture)));
  const labels = $derived(cards.map(({ label }) => label[locale.lang]));
</script>

<div>
  <Speak text={labels.join(' ')} speech={line.map((picture) => speechOf(play, picture))} /><PointedLine
    {cards}
  />
</div>

<style>
  div {
    display: flex;
    gap: 10px;
    align-items: start;
  }
</style>
