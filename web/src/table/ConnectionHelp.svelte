<!-- What to try, in order, when a phone does not reach the table. -->
<script lang="ts">
  import type { Session } from '../net/session.svelte';
  import { tablePath } from '../route.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import Qr from '../ui/Qr.svelte';
  import Steps from '../ui/Steps.svelte';
  import { t } from './help-messages';
  import { serverUrl, ways } from '../net/link.svelte';
  import { t as table } from './messages';

  /** With no `session`, it is about reaching the home page. */
  const { session }: { session?: Session } = $props();

  let open = $state(false);
  const url = $derived(
    session ? serverUrl(session) : (ways.latest?.public_url ?? serverUrl({ welcome: undefined })),
  );
  const urls = $derived(ways.latest?.network_urls ?? []);
  const onlyHere = $derived(/^http:\/\/(127\.|localhost\b|\[::1\])/.test(url));
  const onTheInternet = $derived(ways.latest !== undefined && urls.length === 0);
  const advice = $derived(onTheInternet ? t.afar : t.nearby);

  $effect(() => ways.follow());

  async function show(): Promise<void> {
    await ways.refresh();
    open = true;
  }
</script>

{#if onlyHere}<p class="trouble">{t.onlyHere}</p>{/if}
<button class="link" onclick={show}><Glyph name="help" />{t.title}</button>

{#if open}
  <Dialog title={t.title} onclose={() => (open = false)}>
    {#if onlyHere}
      <p>{t.onlyHere} {t.getOnline}</p>
    {:else}
      <Steps>
        <li><p><b>{advice.first[0]}</b> {advice.first[1]}</p></li>
        <li>
          <p>
            <b>{t.type}</b> <bdi>{url}</bdi>
            {#if ways.latest?.named_url}{t.or} <bdi>{ways.latest.named_url}</bdi>{/if}
            {#if session}{t.thenCode(session.code)}{/if}
          </p>
        </li>
        {#if urls.length > 1}
          <li>
            <fieldset class="bare stack">
              <legend><b>{t.another}</b> {t.anotherWhy}</legend>
              <div class="row">
                <div class="addresses">
                  {#each urls as one (one)}
                    <label class="check">
                      <input
                        type="radio"
                        name="address"
                        checked={one === url}
                        onchange={() => (ways.chosen = one)}
                      />
                      {new URL(one).hostname}
                    </label>
                  {/each}
                </div>
                <div class="qr">
                  <Qr text={session ? url + tablePath(session.code) : url} label={table.qr} />
                </div>
              </div>
            </fieldset>
          </li>
        {/if}
        {#each advice.next as [what, how] (what)}<li><p><b>{what}</b> {how}</p></li>{/each}
      </Steps>
    {/if}
  </Dialog>
{/if}

<style>
  .link {
    gap: 0.4rem;
    text-align: start;
  }

  p,
  fieldset {
    font-size: 1rem;
    text-align: start;
  }

  legend {
    padding: 0;
  }

  bdi {
    color: var(--accent);
    overflow-wrap: anywhere;
  }

  .row {
    flex-wrap: wrap;
  }

  .addresses {
    flex: 1;
  }

  .qr {
    width: 7.5rem;
  }
</style>
