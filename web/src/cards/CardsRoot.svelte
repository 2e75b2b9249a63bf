<!-- Le Conte with phones for cardboard (T37): a deal, its codes, then a hand. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { common } from '../i18n/messages';
  import { CARDS } from '../route.svelte';
  import { Task } from '../shelf/task.svelte';
  import { onChangeElsewhere } from '../storage';
  import { keepAwake } from '../ui/awake';
  import Waiting from '../ui/Waiting.svelte';
  import { fetchFaces, type Faces } from './api';
  import Arrival from './Arrival.svelte';
  import Codes from './Codes.svelte';
  import HandPage from './HandPage.svelte';
  import { t } from './messages';
  import { Phone } from './phone.svelte';
  import Pictures from './Pictures.svelte';
  import Setup from './Setup.svelte';

  /** From the address, when a QR code led here. */
  const { code }: { code: string | undefined } = $props();

  const phone = new Phone();
  const loading = new Task();
  let faces: Faces | undefined = $state.raw();
  let arrived = $state(false);
  let dealing = $state(false);

  function load(): void {
    void loading.run(fetchFaces, (all) => (faces = all));
  }

  function leaveCode(): void {
    arrived = true;
    // Where nothing can be stored, the address is all that a reload would find.
    if (phone.lasts) location.replace(CARDS);
  }

  onMount(load);
  onMount(keepAwake);
  onMount(() => onChangeElsewhere(() => phone.refresh()));
</script>

<svelte:document onvisibilitychange={() => phone.refresh()} />

{#if !faces}
  <Waiting title={t.title} trouble={loading.trouble}>
    <button class="button" onclick={load}>{common.retry}</button>
  </Waiting>
{:else if code !== undefined && !arrived}
  <Arrival {code} {faces} {phone} ondone={leaveCode} />
{:else if !phone.kept || dealing}
  <Setup {phone} ondone={() => (dealing = false)} />
{:else}
  {#key phone.kept.hand.deal}
    {#if phone.kept.showing === null}
      <HandPage {phone} hand={phone.kept.hand} {faces} redeal={() => (dealing = true)} />
    {:else}
      <Codes codes={phone.kept.codes} at={phone.kept.showing} show={(at) => phone.show(at)} />
    {/if}
  {/key}
  <Pictures piles={phone.kept.hand.piles} {faces} />
{/if}
