<script lang="ts">
  import Glyph from '../ui/Glyph.svelte';
  import { sound } from '../ui/sound.svelte';
  import { t } from './messages';
</script>

<button class="button quiet" aria-label={sound.muted ? t.unmute : t.mute} onclick={() => sound.toggle()}>
  <Glyph name={sound.muted ? 'mute' : 'sound'} />
</button>
