<!-- The sound of a place and its weather, for as long as this is rendered. -->
<script lang="ts">
  import type { Setting, Weather } from '../../../protocol';
  import { sound } from '../../../ui/sound.svelte';
  import { PLACES, WEATHERS } from './soundscapes';
  import { play } from './synthesiser';

  const { setting, weather }: { setting: Setting | undefined; weather: Weather | undefined } = $props();

  $effect(() => setting && sound.output && play(sound.output, PLACES[setting]));
  $effect(() => weather && sound.output && play(sound.output, WEATHERS[weather]));
</script>
