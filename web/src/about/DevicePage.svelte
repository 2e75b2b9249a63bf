<!-- What it means that the browser is the host. -->
<script lang="ts">
  import { IS_ONE_FILE } from '../build';
  import { offline } from '../offline/offline.svelte';
  import Readiness from '../offline/Readiness.svelte';
  import { common } from '../i18n/messages';
  import { SHELF } from '../shelf/paths';
  import Frame from './Frame.svelte';
  import { t } from './site-messages';
</script>

<Frame title={t.device}>
  <section class="panel stack">
    <h2><Readiness /></h2>
    <p>{IS_ONE_FILE ? t.oneFileHow : t.readiness[offline.readiness]}</p>
    {#if !IS_ONE_FILE && offline.readiness === 'interrupted'}
      <button class="button" onclick={() => offline.refresh()}>{common.retry}</button>
    {/if}
    {#if offline.waiting}<p>{t.newVersion}</p>{/if}
  </section>
  {#if !IS_ONE_FILE}
    <section class="panel stack">
      <h2>{t.install}</h2>
      <p>{t.installHow}</p>
      <p>{t.installApple}</p>
    </section>
  {/if}
  <section class="panel stack">
    <h2>{t.data}</h2>
    <p>{t.dataHow}</p>
    {#if IS_ONE_FILE}<p>{t.oneFileData}</p>{/if}
    <a class="link" href={SHELF}>{t.toShelf}</a>
  </section>
  {#if !IS_ONE_FILE}
    <section class="panel stack">
      <h2>{t.stick}</h2>
      <p>{t.stickHow}</p>
      <a class="link" href="veillee.html" download="veillee.html">{t.getOneFile}</a>
    </section>
  {/if}
  <section class="panel stack">
    <h2>{t.missing}</h2>
    <p>{t.missingHow}</p>
    {#if IS_ONE_FILE}<p>{t.oneFileMissing}</p>{/if}
  </section>
</Frame>

<style>
  h2 {
    font-size: 1.25rem;
  }
</style>
