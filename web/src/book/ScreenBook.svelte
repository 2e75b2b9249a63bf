<!-- The book that the host shows on the table's screen, where it reads itself. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { common } from '../i18n/messages';
  import type { Code } from '../protocol';
  import Outcome from '../shelf/Outcome.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import { shownAt } from './home';
  import Leaves from './leaves/Leaves.svelte';
  import { Media } from './media.svelte';
  import Overlay from './Overlay.svelte';

  const { code, token, id, onclose }: { code: Code; token: string; id: string; onclose: () => void } =
    $props();

  const home = untrack(() => shownAt(code, token, id));
  const media = new Media(home);
</script>

<Overlay {onclose}>
  <div class="screen">
    {#await home.pages() then { value, trouble }}
      {#if value}<Leaves book={value} {media} eager />{:else}<Outcome task={{ trouble }} />{/if}
    {/await}
    <button class="button quiet" aria-label={common.close} onclick={onclose}><Glyph name="close" /></button>
  </div>
</Overlay>

<style>
  .screen {
    position: relative;
    height: 100dvh;
    padding: 2vh 3vw 1.5vh;
  }

  button {
    position: absolute;
    right: 3vw;
    bottom: 1.5vh;
  }
</style>
