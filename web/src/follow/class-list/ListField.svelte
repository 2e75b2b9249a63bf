<!-- A list's text: typed, pasted, or put there from a file. -->
<script lang="ts">
  import Choices from '../../builder-kit/Choices.svelte';
  import type { SheetText } from '../../protocol';
  import { tooLarge } from '../../shelf/api';
  import FileButton from '../../shelf/FileButton.svelte';
  import Outcome from '../../shelf/Outcome.svelte';
  import { Task } from '../../shelf/task.svelte';
  import { follow } from '../api';
  import { t } from './messages';

  let { text = $bindable() }: { text: string } = $props();

  const MAX_BYTES = 1_000_000;
  const task = new Task();
  let sheets: SheetText[] | undefined = $state.raw();
  let chosen = $state(-1);

  function take(file: File): void {
    void task.run(
      async () => tooLarge(file, MAX_BYTES) ?? follow<SheetText[]>('POST', 'class-list', file),
      (read) => {
        [sheets, chosen] = [read.filter((sheet) => sheet.text.trim()), -1];
        if (sheets.length > 0) text = sheets.length === 1 ? (sheets[0]?.text ?? '') : '';
      },
    );
  }
</script>

<label class="labelled">
  {t.list}
  <textarea
    rows="4"
    data-start
    spellcheck="false"
    autocomplete="off"
    placeholder={t.example}
    bind:value={text}></textarea>
  <small>{t.how}</small>
</label>
<div>
  <FileButton {take}>{t.file}</FileButton>
  <small class="hint">{t.fileHow}</small>
</div>
<Outcome {task} />
{#if sheets?.length === 0 && !text}
  <p role="status">{t.emptyFile}</p>
{:else if sheets && sheets.length > 1}
  <Choices
    legend={t.whichSheet}
    options={sheets.map(({ name }, index) => [index, name])}
    value={chosen}
    onchange={(index) => ([chosen, text] = [index, sheets?.[index]?.text ?? ''])}
  />
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 12px;
    align-items: center;
  }
  div small {
    flex: 1 1 7rem;
    font-size: 0.85rem;
  }
</style>
