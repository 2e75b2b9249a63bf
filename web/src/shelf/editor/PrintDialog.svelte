<script lang="ts">
  import { locale } from '../../i18n/locale.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { downloadWork, type Source } from '../api';
  import Choice from '../Choice.svelte';
  import Outcome from '../Outcome.svelte';
  import { localPaper } from '../paper';
  import { Task } from '../task.svelte';
  import { t } from './messages';

  const { source, title, onclose }: { source: Source; title: string; onclose: () => void } = $props();

  const task = new Task();
  let paper = $state(localPaper());
  let ink: 'colour' | 'low' = $state('colour');

  function print(): void {
    const options = { format: 'pdf', lang: locale.lang, paper, low_ink: String(ink === 'low') };
    void task.run(() => downloadWork(source, `${title}.pdf`, options));
  }
</script>

<Dialog title={t.print} {onclose}>
  <p class="soft">{t.printHow}</p>
  <Choice
    legend={t.paper}
    options={[
      ['a4', 'A4'],
      ['letter', 'Letter'],
    ]}
    bind:value={paper}
  />
  <Choice
    legend={t.ink}
    options={[
      ['colour', t.colour],
      ['low', t.lowInk],
    ]}
    bind:value={ink}
  />
  <Outcome {task} />
  <button class="button primary" aria-busy={task.busy} onclick={print}>{t.getPdf}</button>
</Dialog>
