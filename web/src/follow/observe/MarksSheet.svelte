<!-- The marks, over a game. On a shared device they take the passphrase each time. -->
<script lang="ts">
  import '../../shelf/shelf.css';
  import '../follow.css';
  import { onDestroy } from 'svelte';
  import Sheet from '../../builder-kit/Sheet.svelte';
  import type { Code } from '../../protocol';
  import { provideFrame } from '../../shelf/frame';
  import { isShared, lockIfShared } from '../api';
  import { t } from '../messages';
  import TableMarks from './TableMarks.svelte';

  const { code, onclose }: { code: Code; onclose: () => void } = $props();

  provideFrame(Sheet);
  onDestroy(() => void lockIfShared());
</script>

<Sheet title={t.observe} wide {onclose}>
  <div class="follow stack">
    <TableMarks {code} />
    {#if isShared()}<p class="hint">{t.ownDeviceTip}</p>{/if}
  </div>
</Sheet>
