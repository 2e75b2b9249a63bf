<script lang="ts">
  import { locale } from '../../i18n/locale.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { downloadWork, type Source } from '../api';
  import Outcome from '../Outcome.svelte';
  import { Task } from '../task.svelte';
  import { t } from './messages';

  const { source, title, onclose }: { source: Source; title: string; onclose: () => void } = $props();

  const task = new Task();

  function save(format: 'veillee' | 'csv'): void {
    void task.run(() => downloadWork(source, `${title}.${format}`, { format, lang: locale.lang }));
  }
</script>

<Dialog title={t.export} {onclose}>
  <button class="button primary" onclick={() => save('veillee')}>{t.asFile}</button>
  <p class="soft">{t.asFileHow}</p>
  <button class="button" onclick={() => save('csv')}>{t.asSheet}</button>
  <p class="soft">{t.asSheetHow}</p>
  <Outcome {task} />
</Dialog>
