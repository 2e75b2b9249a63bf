<script lang="ts">
  import Picture from '../../builder-kit/Picture.svelte';
  import type { StoryKind } from '../../protocol';
  import Outcome from '../../shelf/Outcome.svelte';
  import { Task } from '../../shelf/task.svelte';
  import { saveWorded } from '../reports';
  import type { Scope } from './figures';
  import { t } from './messages';

  const FILES = {
    parents: { extension: 'pdf', picture: 'house-with-garden' },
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
    /** A transcript is one sample, so of one kind of story. */
    kind?: StoryKind;
  }
  const { child, name, formats, scope, kind }: Props = $props();

  const task = new Task();

  function download(format: Format): void {
    const wanted = {
      ...scope,
      ...(format === 'parents' ? { format: 'pdf', audience: 'parents' } : { format }),
      ...(kind && (format === 'chat' || format === 'salt') && { kind }),
    };
    void task.run(() => saveWorded(`children/${child}/file`, wanted, `${name}.${FILES[format].extension}`));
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
