<script lang="ts">
  import type { Session, TableState } from '../../net/session.svelte';
  import type { Durations, Settings, TaleSetupView, TwoEndings } from '../../protocol';
  import DeleteTable from '../../table/DeleteTable.svelte';
  import Lock from '../../table/Lock.svelte';
  import Check from '../../ui/Check.svelte';
  import Select from '../../ui/Select.svelte';
  import Language from './Language.svelte';
  import { t } from './messages';

  const { session, state, setup }: { session: Session; state: TableState; setup: TaleSetupView } = $props();

  const { settings } = $derived(setup);
  const durations = $derived(Object.entries(t.durations) as [keyof Durations, string][]);
  /** The settings that are on their way. The next change starts from them, or it would undo them. */
  let sent: Settings | undefined;

  async function change(edit: (settings: Settings) => Partial<Settings>): Promise<boolean> {
    const before = sent ?? settings;
    const next = (sent = { ...before, ...edit(before) });
    const accepted = await session.ask({ tale: { type: 'set_settings', settings: next } });
    if (sent === next) sent = undefined;
    return accepted;
  }

  async function setDuration(name: keyof Durations, field: HTMLInputElement): Promise<void> {
    const millis = Math.min(
      Math.max(Math.round(field.valueAsNumber * 1000) || 0, 0),
      Number.MAX_SAFE_INTEGER,
    );
    const accepted = await change(({ durations }) => ({ durations: { ...durations, [name]: millis } }));
    if (!accepted) field.valueAsNumber = settings.durations[name] / 1000;
  }
</script>

<Check
  label={t.tradeEnding}
  how={t.tradeEndingHow}
  checked={settings.trade_ending}
  set={(on) => change(() => ({ trade_ending: on }))}
/>
<Check
  label={t.slowest}
  how={t.slowestHow}
  checked={settings.slowest_starts}
  set={(on) => change(() => ({ slowest_starts: on }))}
/>
<Check
  label={t.silence}
  how={t.silenceHow}
  checked={settings.silence_clock}
  set={(on) => change(() => ({ silence_clock: on }))}
/>
<Lock {session} {state} />
<Select
  label={t.twoEndings}
  value={settings.two_endings}
  options={Object.entries(t.twoEndingsFor) as [TwoEndings, string][]}
  set={(who) => change(() => ({ two_endings: who }))}
/>
{#if (setup.medium === 'spoken' && !setup.listening) || !state.you.host}<Language {session} {state} />{/if}
<h3>{t.seconds}</h3>
{#each durations as [name, label] (name)}
  <label class="row">
    <span>{label}</span>
    <input
      class="field"
      type="number"
      inputmode="decimal"
      step="any"
      value={settings.durations[name] / 1000}
      onchange={({ currentTarget }) => setDuration(name, currentTarget)}
    />
  </label>
{/each}
<DeleteTable {session} />

<style>
  h3 {
    margin-top: 0.4rem;
    font-size: 1.05rem;
  }

  span {
    flex: 1;
  }

  .field {
    width: 5rem;
  }

  label:last-child {
    margin-bottom: 0.6rem;
  }
</style>
