<!-- How the game will be played. The host chooses; the others see the choice. -->
<script lang="ts">
  import type { Session, TableState } from '../../net/session.svelte';
  import type { TaleSetupView } from '../../protocol';
  import Check from '../../ui/Check.svelte';
  import ListeningChoice from '../listening/ListeningChoice.svelte';
  import { t as typed } from '../typed/messages';
  import FirstTeller from './FirstTeller.svelte';
  import Language from './Language.svelte';
  import { t } from './messages';
  import Variants from './Variants.svelte';

  const { session, state, setup }: { session: Session; state: TableState; setup: TaleSetupView } = $props();

  const MEDIA = ['spoken', 'typed'] as const;
  const PRESETS = ['family', 'classic'] as const;
</script>

{#if state.you.host}
  <div class="presets">
    {#each MEDIA as medium (medium)}
      <button
        class="button"
        aria-pressed={setup.medium === medium}
        onclick={() => session.ask({ tale: { type: 'set_medium', medium } })}
      >
        {typed.media[medium].name}<small>{typed.media[medium].how}</small>
      </button>
    {/each}
  </div>
  {#if setup.medium === 'typed'}
    <Language {session} {state} />
    <Check
      label={typed.glow}
      how={typed.glowHow}
      checked={setup.glow}
      set={(glow) => session.ask({ tale: { type: 'set_glow', glow } })}
    />
  {/if}
  <ListeningChoice {session} {state} />
  {#if setup.medium === 'spoken' && setup.listening}<Language {session} {state} />{/if}
  <div class="presets">
    {#each PRESETS as preset (preset)}
      <button
        class="button"
        aria-pressed={setup.preset === preset}
        onclick={() => session.ask({ tale: { type: 'choose_preset', preset } })}
      >
        {t.presets[preset].name}<small>{t.presets[preset].how}</small>
      </button>
    {/each}
  </div>
{:else}
  <p><b>{typed.media[setup.medium].name}</b><small>{typed.media[setup.medium].how}</small></p>
  <p>
    <b>{setup.preset ? t.presets[setup.preset].name : t.custom}</b>
    {#if setup.preset}<small>{t.presets[setup.preset].how}</small>{/if}
  </p>
  {#if setup.settings.all_together}<p><b>{t.together}</b><small>{t.togetherHow}</small></p>{/if}
{/if}
<FirstTeller {session} {state} {setup} />
<details>
  <summary>{t.more}</summary>
  <fieldset class="bare stack" disabled={!state.you.host}><Variants {session} {state} {setup} /></fieldset>
</details>

<style>
  .presets {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }

  .button {
    flex-direction: column;
    gap: 0.2rem;
    justify-content: flex-start;
    padding: 0.6rem 0.4rem;
    font-size: 1.1rem;
  }

  small {
    display: block;
    font-size: 0.82rem;
    font-weight: 400;
  }

  [aria-pressed='true'] {
    border-color: var(--parchment);
    background: var(--parchment);
    color: var(--ink);
  }

  [aria-pressed='true'] small {
    color: inherit;
  }

  details {
    margin-block: -0.5rem;
  }
</style>
