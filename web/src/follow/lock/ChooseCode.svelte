<!-- The lock's code, typed twice. -->
<script lang="ts">
  import Outcome from '../../shelf/Outcome.svelte';
  import { Task } from '../../shelf/task.svelte';
  import { follow } from '../api';
  import Keypad from './Keypad.svelte';
  import { t } from './messages';

  const { ondone }: { ondone: () => void } = $props();

  const task = new Task();
  let first: string | undefined = $state();
  let differed = $state(false);

  async function take(code: string): Promise<void> {
    differed = first !== undefined && first !== code;
    if (first === code) await task.run(() => follow('PUT', 'lock/code', code), ondone);
    first = first === undefined ? code : undefined;
  }
</script>

<p>{t.chooseWhy}</p>
<p class="step" role="status">{first === undefined ? t.choose : t.again}</p>
<Keypad label={t.code} oncode={take} />
{#if differed}<p class="trouble" role="alert">{t.differed}</p>{/if}
<Outcome {task} />

<style>
  .step {
    font-weight: 700;
    text-align: center;
  }
</style>
