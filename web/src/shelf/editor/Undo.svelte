<!-- The last card that was taken out, for as long as its deck's page is open. -->
<script lang="ts">
  import { locale } from '../../i18n/locale.svelte';
  import { common } from '../../i18n/messages';
  import type { Answer } from '../../net/api';
  import type { Card } from '../../protocol';
  import Glyph from '../../ui/Glyph.svelte';
  import Outcome from '../Outcome.svelte';
  import { Task } from '../task.svelte';
  import { t } from './messages';

  const { card, undo, onclose }: { card: Card; undo: () => Promise<Answer<unknown>>; onclose: () => void } =
    $props();

  const task = new Task();
</script>

<div class="panel">
  <p role="status">{t.removed(card.label[locale.lang] || t.blank)}</p>
  <button class="button primary" aria-busy={task.busy} onclick={() => task.run(undo)}>{t.putBack}</button>
  <button class="button" aria-label={common.close} onclick={onclose}><Glyph name="close" /></button>
  <Outcome {task} />
</div>

<style>
  div {
    display: flex;
    position: sticky;
    z-index: 2;
    bottom: max(0.6rem, env(safe-area-inset-bottom));
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: center;
    justify-content: end;
    padding: 0.6rem 1rem;
    box-shadow: var(--shadow);
  }

  p {
    flex: 1 1 5rem;
    overflow-wrap: anywhere;
  }
</style>
