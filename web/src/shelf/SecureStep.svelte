<!-- Leads from plain HTTP to the page that is encrypted. -->
<script lang="ts">
  import { common } from '../i18n/messages';
  import { explain } from '../i18n/problems';
  import { fetchAddresses } from '../net/api';
  import { pack } from '../secure/luggage';
  import { t } from '../secure/messages';
  import { browserOf, wayToHttps } from '../secure/way';
  import Steps from '../ui/Steps.svelte';
  import { put } from './api';
  import { useFrame } from './frame';

  const { purpose, onclose }: { purpose: 'microphone' | 'shelf'; onclose: () => void } = $props();
  const Frame = useFrame();

  const words = $derived(t[purpose]);
  let asking = $state.raw(fetchAddresses());

  async function leave(to: string, keepsSeat: boolean): Promise<void> {
    if (keepsSeat) {
      // With no shelf yet, each side would later get its own, and the stories would be split.
      await put('GET', 'shelf');
      pack(purpose === 'microphone');
    }
    location.assign(to);
  }
</script>

<Frame title={words.title} {onclose}>
  {#await asking}
    <p class="soft">{common.loading}</p>
  {:then { value, trouble }}
    {#if trouble}
      <p class="trouble" role="alert">{explain(trouble)}</p>
      <button class="button" onclick={() => (asking = fetchAddresses())}>{common.retry}</button>
    {:else}
      {const way = $derived(wayToHttps(value, new URL(location.href)))}
      {#if way.to === undefined}
        <p>{words.why} {t.obstacles[way.obstacle]}</p>
        <p class="soft">{words.meanwhile}</p>
      {:else}
        <p>{words.why} {way.warns ? t.warning : ''}</p>
        {#if way.warns}
          <Steps>
            {#each t.steps[browserOf(navigator.userAgent)] as [step, label] (label)}
              <li><span>{step} <b>{label}</b></span></li>
            {/each}
          </Steps>
        {/if}
        <p>{way.keepsSeat ? words.kept : words.notKept}</p>
        <button class="button primary" onclick={() => leave(way.to, way.keepsSeat)}>{t.go}</button>
        {#if way.warns}<p class="soft">{t.onlyHere} {words.easier}</p>{/if}
      {/if}
    {/if}
  {/await}
</Frame>

<style>
  p {
    text-align: start;
  }

  b {
    display: block;
    color: var(--accent);
  }
</style>
