<!-- The server's speech model: whether it is there, and its choice and download. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { operatorKey } from '../net/operator';
  import type { Session } from '../net/session.svelte';
  import type { SpeechRequest, SpeechStatus } from '../protocol';
  import { t } from './messages';

  interface Props {
    session: Session;
    /** The class of a button, in this game's look. */
    button: string;
    /** Whether to scroll to the download's button, which a small screen would leave out of sight. */
    reveal?: boolean;
    onready?: () => void;
  }

  const { session, button, reveal = false, onready }: Props = $props();
  const id = $props.id();

  const ASK_EVERY = 700;

  let status: SpeechStatus | undefined = $state.raw();
  let picked: string | undefined = $state();
  const choices = $derived(status?.choices ?? []);
  const download = $derived(status?.download);
  const wanted = $derived(picked ?? download?.model ?? status?.model);
  const choice = $derived(
    choices.find(({ model }) => model === wanted) ?? choices.find(({ recommended }) => recommended),
  );

  const size = (bytes: number): string => t.megabytes(Math.round(bytes / 1e6));
  const ask = (request: SpeechRequest): void =>
    session.say({ type: 'speech', request, operator_key: operatorKey() });

  function show(element: HTMLElement): void {
    if (reveal) element.scrollIntoView({ block: 'nearest' });
  }

  onMount(() => {
    ask({ type: 'status' });
    const timer = setInterval(() => ask({ type: 'status' }), ASK_EVERY);
    const stop = session.onMessage((message) => {
      if (message.type !== 'speech') return;
      if (message.model && !status?.model) onready?.();
      status = message;
    });
    return () => {
      clearInterval(timer);
      stop();
    };
  });
</script>

{#snippet chooser()}
  <fieldset class="bare">
    <legend>{t.choose}</legend>
    {#each choices as { model, bytes, installed, recommended } (model)}
      <label class="check">
        <input type="radio" name={id} checked={model === choice?.model} onchange={() => (picked = model)} />
        <span>
          <b>{t.models[model]?.name ?? model}</b>&nbsp;· {installed ? t.installed : size(bytes)}
          {#if recommended}<em>· {t.recommended}</em>{/if}
          <small>{t.models[model]?.how}</small>
        </span>
      </label>
    {/each}
  </fieldset>
  {#if choice && choice.model !== status?.model}
    {const there = $derived(choice.installed && !status?.fault?.startsWith('model_'))}
    {#if !there}<p class="soft">{t.once}</p>{/if}
    <button class={button} onclick={() => ask({ type: 'install', model: choice.model })}>
      {download?.model === choice.model ? t.resume : there ? t.use : t.download(size(choice.bytes))}
    </button>
  {/if}
{/snippet}

{#if status}
  <div class="stack">
    {#if status.fault}<p class="trouble" role="alert">{t.troubles[status.fault]}</p>{/if}
    {#if download}
      <label>
        {t.progress(size(download.done), size(download.total))}
        <progress value={download.done} max={download.total}></progress>
      </label>
    {/if}
    {#if download?.running}
      {#if choices.length > 0}
        <button class={button} onclick={() => ask({ type: 'pause' })}>{t.pause}</button>
      {/if}
    {:else if status.model}
      <p class="soft" role="status">{t.ready}</p>
      {#if choices.length > 0}
        <details open={!!download}>
          <summary>{t.change}</summary>
          <div class="stack">{@render chooser()}</div>
        </details>
      {/if}
    {:else if choices.length > 0}
      <div class="stack" {@attach show}>{@render chooser()}</div>
    {:else if status.fault !== 'switched_off'}
      <p>{t.askOperator}</p>
    {/if}
  </div>
{/if}

<style>
  legend {
    padding: 0;
    font-weight: 700;
  }

  .check {
    padding-block: 0.2rem;
    line-height: 1.15;
  }

  em {
    color: var(--accent);
    font-style: normal;
  }

  progress {
    display: block;
    width: 100%;
    height: 1.2rem;
    accent-color: var(--accent);
  }

  details {
    margin-top: -0.7rem;
  }
</style>
