<!-- All that a preset sets, for a table that wants a pace of its own. -->
<script lang="ts">
  import type { Durations, Settings } from '../../protocol';
  import Check from '../../ui/Check.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from './messages';

  interface Props {
    settings: Settings;
    change: (edit: (settings: Settings) => Partial<Settings>) => Promise<boolean>;
    onclose: () => void;
  }

  const { settings, change, onclose }: Props = $props();

  const durations = $derived(Object.entries(t.durations) as [keyof Durations, string][]);

  async function setDuration(name: keyof Durations, field: HTMLInputElement): Promise<void> {
    const millis = Math.min(
      Math.max(Math.round(field.valueAsNumber * 1000) || 0, 0),
      Number.MAX_SAFE_INTEGER,
    );
    const accepted = await change(({ durations }) => ({ durations: { ...durations, [name]: millis } }));
    if (!accepted) field.valueAsNumber = settings.durations[name] / 1000;
  }
</script>

<Dialog title={t.custom} {onclose}>
  <Check
    label={t.showOfHands}
    how={t.showOfHandsHow}
    checked={settings.show_of_hands}
    set={(on) => change(() => ({ show_of_hands: on }))}
  />
  <Check
    label={t.countdowns}
    how={t.countdownsHow}
    checked={!settings.hidden_clocks}
    set={(on) => change(() => ({ hidden_clocks: !on }))}
  />
  <Check
    label={t.silence}
    how={t.silenceHow}
    checked={settings.silence_clock}
    set={(on) => change(() => ({ silence_clock: on }))}
  />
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
</Dialog>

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
</style>
