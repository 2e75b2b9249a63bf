<script lang="ts">
  import { explain } from '../../i18n/problems';
  import { go } from '../../route.svelte';
  import { notices } from '../../ui/notices.svelte';
  import { setupOf } from '../lobby/remembered';
  import { t } from '../messages';
  import Choices from '../../builder-kit/Choices.svelte';
  import { usePlay } from '../play.svelte';
  import { CLASS_PATH, lastClass, openClass } from '../../builder-kit/class-tables';

  const play = usePlay();
  const last = lastClass();
  let groups = $state(last?.codes.length ?? 4);
  let busy = $state(false);

  async function open(): Promise<void> {
    busy = true;
    const { trouble } = await openClass(groups, setupOf(play));
    busy = false;
    if (trouble) notices.warn(explain(trouble));
    else go(CLASS_PATH);
  }
</script>

<p>{t.classroomHint}</p>
<Choices
  legend={t.groups}
  options={[2, 3, 4, 5, 6, 7, 8, 9, 10].map((n) => [n, String(n)])}
  value={groups}
  onchange={(n) => (groups = n)}
/>
<div class="row">
  <button class="pill go" disabled={busy} onclick={open}>{t.openTables}</button>
  {#if last}<a class="pill" href={CLASS_PATH}>{t.lastClass}</a>{/if}
</div>
