<script lang="ts">
  import type { Session, TableState } from '../../net/session.svelte';
  import type { Settings, TaleSetupView, TwoEndings } from '../../protocol';
  import DeleteTable from '../../table/DeleteTable.svelte';
  import Lock from '../../table/Lock.svelte';
  import Check from '../../ui/Check.svelte';
  import Select from '../../ui/Select.svelte';
  import Language from './Language.svelte';
  import { t } from './messages';
  import Pace from './Pace.svelte';

  const {
    session,
    state: table,
    setup,
  }: { session: Session; state: TableState; setup: TaleSetupView } = $props();

  const { settings } = $derived(setup);
  let adjusting = $state(false);
  /** The settings that are on their way. The next change starts from them, or it would undo them. */
  let sent: Settings | undefined;

  async function change(edit: (settings: Settings) => Partial<Settings>): Promise<boolean> {
    const before = sent ?? settings;
    const next = (sent = { ...before, ...edit(before) });
    const accepted = await session.ask({ tale: { type: 'set_settings', settings: next } });
    if (sent === next) sent = undefined;
    return accepted;
  }
</script>

<Check
  label={t.together}
  how={t.togetherHow}
  checked={settings.all_together}
  set={(on) => change(() => ({ all_together: on }))}
/>
{#if !settings.all_together}
  <Check
    label={t.tradeEnding}
    how={t.tradeEndingHow}
    checked={settings.trade_ending}
    set={(on) => change(() => ({ trade_ending: on }))}
  />
  <Select
    label={t.twoEndings}
    value={settings.two_endings}
    options={Object.entries(t.twoEndingsFor) as [TwoEndings, string][]}
    set={(who) => change(() => ({ two_endings: who }))}
  />
{/if}
{#if !settings.all_together || settings.slowest_starts}
  <Check
    label={t.slowest}
    how={t.slowestHow}
    checked={settings.slowest_starts}
    set={(on) => change(() => ({ slowest_starts: on }))}
  />
{/if}
<Lock {session} state={table} />
{#if (setup.medium === 'spoken' && !setup.listening) || !table.you.host}<Language
    {session}
    state={table}
  />{/if}
<button class="button" onclick={() => (adjusting = true)}>{t.adjust}</button>
{#if adjusting}<Pace {settings} {change} onclose={() => (adjusting = false)} />{/if}
<DeleteTable {session} />
