<!-- The dealer shows each friend their code. No card is on this page. -->
<script lang="ts">
  import { HAS_SERVER } from '../net/host';
  import { CARDS } from '../route.svelte';
  import Qr from '../ui/Qr.svelte';
  import { addressesForFriends } from './addresses';
  import { t } from './messages';
  import OutOfReach from './OutOfReach.svelte';
  import Screen from './Screen.svelte';

  const { codes, at, show }: { codes: string[]; at: number; show: (at: number | null) => void } = $props();

  let chosen: string | undefined = $state();
  const last = $derived(at === codes.length - 1);
</script>

{#await addressesForFriends() then addresses}
  {const address = $derived(chosen ?? addresses[0])}
  <Screen>
    <h1 aria-live="polite">{t.codeOf(at + 1, codes.length)}</h1>
    <ol class="bare row" aria-hidden="true">
      {#each codes as code, index (code)}<li class={{ shown: index <= at }}></li>{/each}
    </ol>
    {#if address}
      {#key at}<div class="code"><Qr text="{address}{CARDS}/{codes[at]}" label={t.qr} /></div>{/key}
      <p class="soft">{t.scanHow} {HAS_SERVER ? t.sameNetwork : t.onlineOnce}</p>
    {:else}
      <OutOfReach />
    {/if}
    {#if addresses.length > 1}
      <select class="field" aria-label={t.address} bind:value={() => address, (value) => (chosen = value)}>
        {#each addresses as one (one)}<option>{one}</option>{/each}
      </select>
    {/if}
    <div class="row">
      {#if at > 0}<button class="button" onclick={() => show(at - 1)}>{t.previous}</button>{/if}
      <button class="button primary" onclick={() => show(last ? null : at + 1)}>
        {last ? t.takeMine : t.next}
      </button>
    </div>
  </Screen>
{/await}

<style>
  h1 {
    font-size: 1.6rem;
  }

  ol {
    gap: 0.35rem;
    justify-content: center;
  }

  li {
    width: 0.8rem;
    height: 1.1rem;
    border: 1px solid var(--gilt);
    border-radius: 0.15rem;
  }

  .shown {
    background: var(--accent);
  }

  .code {
    width: min(100%, max(56dvh, 14rem));
    margin-inline: auto;
    animation: turn 0.25s ease-out;
  }

  .primary {
    flex: 1;
  }

  @keyframes turn {
    from {
      transform: scaleX(0);
    }
  }
</style>
