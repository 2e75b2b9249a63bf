<script lang="ts">
  import Picture from '../../builder-kit/Picture.svelte';
  import { locale } from '../../i18n/locale.svelte';
  import Outcome from '../../shelf/Outcome.svelte';
  import { localPaper } from '../../shelf/paper';
  import { Task } from '../../shelf/task.svelte';
  import { save } from '../api';
  import { outbox } from '../unsent/outbox.svelte';
  import type { Scope } from './figures';
  import { t } from './messages';

  const FILES = {
    pdf: { extension: 'pdf', picture: 'printer' },
    csv: { extension: 'csv', picture: 'bar-chart' },
    chat: { extension: 'cha', picture: 'speech-balloon' },
    salt: { extension: 'slt', picture: 'speech-balloon' },
  };
  type Format = keyof typeof FILES;

  interface Props {
    child: string;
    /** Of the file, without its extension. */
    name: string;
    formats: Format[];
    scope: Scope;
  }
  const { child, name, formats, scope }: Props = $props();

  const task = new Task();

  function download(format: Format): void {
    const offset = String(-new Date().getTimezoneOffset());
    const query = new URLSearchParams({ ...scope, format, lang: locale.lang, paper: localPaper(), offset });
    void task.run(() =>
      outbox.send().then(() => save(`children/${child}/file?${query}`, `${name}.${FILES[format].extension}`)),
    );
  }
</script>

<div class="row">
  {#each formats as format (format)}
    <button class="pill" onclick={() => download(format)}>
      <Picture name={FILES[format].picture} size={24} />{t.formats[format]}
    </button>
  {/each}
</div>
<Outcome {task} />
