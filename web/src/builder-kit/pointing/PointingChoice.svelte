<!-- Whether one child tells by pointing, and how. -->
<script lang="ts">
  import { locale } from '../../i18n/locale.svelte';
  import type { BuilderPointing } from '../../protocol';
  import Choices from '../Choices.svelte';
  import Switch from '../Switch.svelte';
  import { t } from './messages';

  interface Props {
    label: string;
    hint?: string;
    value: BuilderPointing | undefined;
    onchange: (pointing: BuilderPointing | null) => void;
  }
  const { label, hint = '', value, onchange }: Props = $props();

  const STEPS = [500, 750, 1000, 1500, 2000, 3000, 5000, 8000];
  const USUAL = 2000;
</script>

<Switch {label} {hint} checked={!!value} onchange={(on) => onchange(on ? { scan: null } : null)} />
{#if value}
  <div role="group" aria-label={label}>
    <Switch
      label={t.oneSwitch}
      hint={t.oneSwitchHow}
      checked={value.scan !== null}
      onchange={(on) => onchange({ scan: on ? USUAL : null })}
    />
    {#if value.scan !== null}
      <Choices
        legend={t.speed}
        options={STEPS.map((step) => [step, `${(step / 1000).toLocaleString(locale.lang)}\u00a0s`])}
        value={value.scan}
        onchange={(scan) => onchange({ scan })}
      />
    {/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    gap: 8px;
    margin: 0 0 10px 14px;
    padding-left: 14px;
    border-left: 3px solid var(--edge);
  }
</style>
