<script lang="ts">
  import { untrack } from 'svelte';
  import { common } from '../i18n/messages';
  import { explain } from '../i18n/problems';
  import { HOME } from '../route.svelte';
  import { Task } from '../shelf/task.svelte';
  import { SAMPLES } from '../ui/samples';
  import TaleCard from '../ui/TaleCard.svelte';
  import { addressesForFriends } from './addresses';
  import { dealCards } from './api';
  import { t } from './messages';
  import OutOfReach from './OutOfReach.svelte';
  import type { Phone } from './phone.svelte';
  import Screen from './Screen.svelte';

  const { phone, ondone }: { phone: Phone; ondone: () => void } = $props();

  const COUNTS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
  const task = new Task();
  const last = untrack(() => phone.kept);
  let players = $state(last?.codes.length ? last.codes.length + 1 : 3);
  let twoEndings = $state(last?.hand.piles.endings.length === 2);

  function deal(event: SubmitEvent): void {
    event.preventDefault();
    void task.run(
      () => dealCards({ players, two_endings: twoEndings }),
      ({ shares }) => {
        phone.deal(shares);
        ondone();
      },
    );
  }
</script>

<Screen>
  <div class="cover" aria-hidden="true">
    {#each [SAMPLES.forest, SAMPLES.witch, SAMPLES.key] as card (card)}<div><TaleCard {card} /></div>{/each}
  </div>
  <h1>{t.title}</h1>
  <p class="soft">{t.pitch}</p>
  {#await addressesForFriends() then addresses}
    {#if addresses.length === 0}
      <OutOfReach />
    {:else}
      <form class="panel stack" onsubmit={deal}>
        <label class="row">
          <b>{t.howMany}</b>
          <select class="field" bind:value={players}>
            {#each COUNTS as count (count)}<option value={count}>{count}</option>{/each}
          </select>
        </label>
        <label class="check">
          <input type="checkbox" bind:checked={twoEndings} />
          <span>{t.twoEndings}<small>{t.twoEndingsHow}</small></span>
        </label>
        {#if task.trouble}<p class="trouble" role="alert">{explain(task.trouble)}</p>{/if}
        <button class="button primary">{t.deal}</button>
        {#if phone.kept}<p class="soft">{t.dealReplaces}</p>{/if}
      </form>
    {/if}
    {#if phone.kept}
      <button class="link" onclick={ondone}>{t.backToHand}</button>
    {:else}
      <a class="link" href={HOME}>{common.home}</a>
    {/if}
  {/await}
</Screen>

<style>
  .cover {
    display: flex;
    justify-content: center;
  }

  .cover div {
    width: min(7.5rem, 13dvh);
  }

  .cover div:first-child {
    transform: translate(8%, 5%) rotate(-9deg);
  }

  .cover div:last-child {
    transform: translate(-8%, 5%) rotate(9deg);
  }

  h1 {
    margin-top: 0.4rem;
    font-size: 1.6rem;
  }

  form {
    gap: 0.5rem;
    text-align: start;
  }

  b {
    flex: 1;
  }

  select {
    width: auto;
  }

  .link {
    align-self: center;
  }
</style>
