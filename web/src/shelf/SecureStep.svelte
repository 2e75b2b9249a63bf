<!-- Stands in for a microphone's button on plain HTTP, and leads to the page where there is one. -->
<script lang="ts">
  import { common } from '../i18n/messages';
  import { explain } from '../i18n/problems';
  import { fetchAddresses } from '../net/api';
  import Dialog from '../ui/Dialog.svelte';
  import Steps from '../ui/Steps.svelte';
  import { pack } from './luggage';
  import { t } from './messages';
  import { browserOf, wayToHttps } from './way';

  let asking: ReturnType<typeof fetchAddresses> | undefined = $state.raw();

  async function leave(to: string, keepsSeat: boolean): Promise<void> {
    if (keepsSeat) {
      // With no shelf yet, each side would later get its own, and the stories would be split.
      const { put } = await import('../shelf/api');
      await put('GET', 'shelf');
      pack();
    }
    location.assign(to);
  }
</script>

<button class="button" onclick={() => (asking = fetchAddresses())}>{t.enable}</button>

{#if asking}
  <Dialog title={t.title} onclose={() => (asking = undefined)}>
    {#await asking}
      <p class="soft">{common.loading}</p>
    {:then { value, trouble }}
      {#if trouble}
        <p class="trouble" role="alert">{explain(trouble)}</p>
        <button class="button" onclick={() => (asking = fetchAddresses())}>{common.retry}</button>
      {:else}
        {const way = $derived(wayToHttps(value, new URL(location.href)))}
        {#if way.to === undefined}
          <p>{t.why} {t.obstacles[way.obstacle]}</p>
          <p class="soft">{t.playOn}</p>
        {:else}
          <p>{t.why} {way.warns ? t.warning : ''}</p>
          {#if way.warns}
            <Steps>
              {#each t.steps[browserOf(navigator.userAgent)] as [words, label] (label)}
                <li><span>{words} <b>{label}</b></span></li>
              {/each}
            </Steps>
          {/if}
          <p>{way.keepsSeat ? t.kept : t.notKept}</p>
          <button class="button primary" onclick={() => leave(way.to, way.keepsSeat)}>{t.go}</button>
          {#if way.warns}<p class="soft">{t.onlyHere} {t.easier}</p>{/if}
        {/if}
      {/if}
    {/await}
  </Dialog>
{/if}

<style>
  p {
    text-align: start;
  }

  b {
    display: block;
    color: var(--accent);
  }
</style>
