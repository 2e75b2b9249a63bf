<script lang="ts">
  import type { BuilderMode, BuilderRules, BuilderVariant } from '../protocol';
  import { t } from './messages';
  import Choices from './Choices.svelte';
  import { duration, MOST_BOARDS } from './duration';
  import Duration from './Duration.svelte';
  import Picture from './Picture.svelte';
  import Switch from './Switch.svelte';

  interface Props {
    rules: BuilderRules;
    /** The sets of variants that the chosen game can be played with. */
    combinations: BuilderVariant[][];
    /** How many will play, if that is known. */
    boards?: number;
    onchange: (rules: BuilderRules) => void;
  }
  const { rules, combinations, boards, onchange }: Props = $props();

  const USUAL_BOARDS = 4;
  const players = $derived(Math.min(boards || USUAL_BOARDS, MOST_BOARDS));
  const MODES: [BuilderMode, string][] = [
    ['draft', 'game-die'],
    ['deal', 'wrapped-gift'],
  ];
  const variants = $derived([...new Set(combinations.flat())]);
  const fits = (variant: BuilderVariant): boolean =>
    combinations.some((set) => [...rules.variants, variant].every((wanted) => set.includes(wanted)));
  const change = (changes: Partial<BuilderRules>): void => onchange({ ...rules, ...changes });
  const toggle = (variant: BuilderVariant, on: boolean): void =>
    change({ variants: [...rules.variants.filter((other) => other !== variant), ...(on ? [variant] : [])] });
</script>

<div class="modes" role="radiogroup" aria-label={t.whichGame}>
  {#each MODES as [mode, picture] (mode)}
    {const minutes = $derived(
      duration(mode === rules.mode ? rules : { ...rules, mode, variants: [] }, players),
    )}
    <label class="pill choice">
      <input
        type="radio"
        name="mode"
        checked={rules.mode === mode}
        onchange={() => change({ mode, variants: [] })}
      />
      <Picture name={picture} size={48} />
      {t.modes[mode][0]}
      <span class="hint">{t.modes[mode][1]}</span>
      {#if minutes}<span class="minutes">{t.about(minutes.whole)}</span>{/if}
    </label>
  {/each}
</div>
<fieldset aria-label={t.variantsTitle}>
  {#each variants as variant (variant)}
    <Switch
      label={t.variants[variant][0]}
      hint={t.variants[variant][1]}
      checked={rules.variants.includes(variant)}
      disabled={!fits(variant)}
      onchange={(on) => toggle(variant, on)}
    />
  {/each}
</fieldset>
{#if rules.mode === 'deal' && !rules.variants.includes('no_trading')}
  <Choices
    legend={t.rounds}
    options={[1, 2, 3, 4, 5].map((n) => [n, String(n)])}
    value={rules.rounds}
    onchange={(rounds) => change({ rounds })}
  />
{/if}
<Duration {rules} boards={players} />

<style>
  .minutes {
    margin-top: auto;
    font-size: 0.95rem;
  }
  .modes {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 10px;
  }
  .pill {
    flex-direction: column;
    gap: 2px;
    justify-content: start;
    padding: 10px 8px;
    border-radius: 20px;
    font-size: 1.15rem;
    text-align: center;
  }
</style>
