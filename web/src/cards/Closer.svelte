<!-- A closer look at a story card, which may then be played or discarded. -->
<script lang="ts">
  import { locale } from '../i18n/locale.svelte';
  import type { Face } from '../ui/art';
  import Dialog from '../ui/Dialog.svelte';
  import TaleCard from '../ui/TaleCard.svelte';
  import type { Move } from './hand';
  import { t } from './messages';

  interface Props {
    card: number;
    face: Face;
    make: (move: Move) => void;
    onclose: () => void;
  }

  const { card, face, make, onclose }: Props = $props();
</script>

<Dialog title={face.label[locale.lang]} {onclose}>
  <div class="card"><TaleCard card={face} /></div>
  <div class="row even">
    <button class="button" onclick={() => make({ type: 'discard', card })}>{t.discard}</button>
    <button class="button primary" onclick={() => make({ type: 'play', card })}>{t.play}</button>
  </div>
</Dialog>

<style>
  .card {
    width: min(14rem, 38dvh);
    margin: 0 auto 0.2rem;
  }
</style>
