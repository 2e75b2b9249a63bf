<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { explain } from '../../i18n/problems';
  import { HAS_SERVER } from '../../net/host';
  import { tokenFor } from '../../net/identity';
  import { Session } from '../../net/session.svelte';
  import type { Code } from '../../protocol';
  import { tablePath } from '../../route.svelte';
  import { serverUrl } from '../../net/link.svelte';
  import { t as tableWords } from '../../table/messages';
  import Qr from '../../ui/Qr.svelte';
  import { t } from '../messages';
  import Picture from '../../builder-kit/Picture.svelte';
  import { Play } from '../play.svelte';
  import { progress } from './progress';

  interface Props {
    code: Code;
    number: number;
    /** Only a table's connection knows the address at which other devices reach the server. */
    onaddress: (address: string) => void;
    /** Another device is the adult's at this table. */
    onshutout: () => void;
  }
  const { code, number, onaddress, onshutout }: Props = $props();

  const session = untrack(() => new Session(code, tokenFor(code)));
  const play = new Play(session);
  const [done, status] = $derived(progress(play));

  onDestroy(() => session.close());
  $effect(() => {
    if (session.welcome) onaddress(serverUrl(session));
  });
  const isUnnumbered = $derived(play.adult && play.group !== number);
  $effect(() => {
    if (isUnnumbered) untrack(() => void play.send({ type: 'set_group', group: number }));
  });
  $effect(() => {
    if (session.state && !play.inside) onshutout();
  });
</script>

<section class="leaf" aria-label={t.group(number)}>
  <header>
    <div>
      <h2>{t.group(number)}</h2>
      {#if HAS_SERVER}<p class="code" data-testid="code">{code}</p>{/if}
      <a class="pill" href={tablePath(code)}>{t.openTable}</a>
    </div>
    {#if HAS_SERVER}<Qr text={serverUrl(session) + tablePath(code)} label={tableWords.qr} />{/if}
  </header>
  <ul class="row">
    {#each play.players as { seat, name, animal } (seat)}<li class="row">
        <Picture name={animal} size={26} />{name}
      </li>{/each}
  </ul>
  {#each play.knocking as { device } (device)}
    <div class="row">
      <button class="pill go" onclick={() => play.send({ type: 'admit', device, seats: [], shared: true })}>
        {t.letIn(play.badge(device))}
      </button>
      <button class="pill" onclick={() => play.send({ type: 'dismiss', device })}>{t.refuse}</button>
    </div>
  {/each}
  {#if session.refusal}
    <p class="alert">{explain(session.refusal)}</p>
  {:else if session.status !== 'open' && session.status !== 'connecting'}
    <p class="alert">{tableWords[session.status]}</p>
  {:else if play.inside}
    <label>{status}<progress value={done}></progress></label>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 10px;
    font-size: max(1em, 1.3vw);
  }
  header {
    display: grid;
    grid-template-columns: 1fr 46%;
  }
  .code {
    margin-bottom: 6px;
    color: var(--character);
    font-size: max(1.4rem, 1.9vw);
    font-weight: 700;
    letter-spacing: 0.08em;
  }
  .pill {
    padding-inline: 14px;
    font-size: 1rem;
  }
  ul {
    gap: 2px 12px;
  }
  li {
    gap: 4px;
  }
  label {
    margin-top: auto;
    font-weight: 700;
  }
  progress {
    display: block;
    width: 100%;
    height: 28px;
    accent-color: var(--place);
  }
</style>
