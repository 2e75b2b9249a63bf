<!-- A code that has just been scanned. It replaces no hand in play without asking. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Faces } from './api';
  import { cardsIn, readCode, type Dealt } from './code';
  import { t } from './messages';
  import type { Phone } from './phone.svelte';
  import Screen from './Screen.svelte';
  import { common } from '../i18n/messages';
  import { HOME } from '../route.svelte';

  interface Props {
    code: string;
    faces: Faces;
    phone: Phone;
    ondone: () => void;
  }

  const { code, faces, phone, ondone }: Props = $props();

  const scanned = $derived.by(() => {
    const read = readCode(code);
    return typeof read === 'string' || cardsIn(read.share).every((card) => card in faces) ? read : 'newer';
  });
  const held = $derived(phone.kept?.hand);

  function take(dealt: Dealt): void {
    phone.take(dealt);
    ondone();
  }

  onMount(() => {
    if (typeof scanned === 'string') return;
    if (held?.deal === scanned.deal) {
      if (held.place === scanned.place) ondone();
    } else if (!held || held.piles.told !== null) take(scanned);
  });
</script>

<Screen>
  <h1>{t.title}</h1>
  {#if typeof scanned === 'string'}
    <p class="trouble" role="alert">{t.faults[scanned]}</p>
    {#if held}
      <button class="button primary" onclick={ondone}>{t.backToHand}</button>
    {/if}
    <a class="button" href={HOME}>{common.home}</a>
  {:else if held}
    {const another = $derived(held.deal === scanned.deal)}
    <p>{another ? t.someoneElses : t.newDealAsks}</p>
    <button class={['button', { primary: !another }]} onclick={() => take(scanned)}>{t.takeNew}</button>
    <button class={['button', { primary: another }]} onclick={ondone}>{t.keepMine}</button>
  {/if}
</Screen>
