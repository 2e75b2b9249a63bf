<!-- Words that are only in this browser, and will not be stored unless someone acts. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { common } from '../i18n/messages';
  import { copyFrom } from '../ui/clipboard';
  import { checkErased } from './erased.svelte';
  import { t } from './messages';

  interface Props {
    title: string;
    /** Why they are not stored. */
    reason?: string;
    text: string;
    about?: string[];
    /** Beside a game, which needs the room. */
    compact?: boolean;
    ondiscard: () => void;
    /** Other things to do with them, each of the class `action`. */
    children?: Snippet;
  }

  const { title, reason, text, about = [], compact = false, ondiscard, children }: Props = $props();
  const id = $props.id();

  const ids = $derived(about.join());
  let field: HTMLTextAreaElement | undefined = $state();
  let copied = $state(false);
  let doubting = $state(false);
  /** What has no place any more may have been erased, and must then not be seen again. */
  let checked = $state(false);

  $effect(() => void checkErased(ids ? ids.split(',') : []).then(() => (checked = true)));
</script>

{#if checked}
  <div class={['unsaved', { compact }]} role="group" aria-labelledby={id}>
    <p role="status"><b {id}>{title}</b> {reason}</p>
    {#if text}
      <textarea bind:this={field} readonly rows={compact ? 1 : 3} dir="auto" aria-labelledby={id} value={text}
      ></textarea>
    {/if}
    <div class="actions">
      {#if doubting}
        <button class="action sure" onclick={({ detail }) => detail < 2 && ondiscard()}>
          {t.discardSure}
        </button>
      {:else}
        {@render children?.()}
        {#if text}
          <button class="action" onclick={async () => (copied = !!field && (await copyFrom(field)))}>
            {copied ? t.copied : t.copy}
          </button>
        {/if}
      {/if}
      <button class="action last" onclick={() => (doubting = !doubting)}>
        {doubting ? common.cancel : t.discard}
      </button>
    </div>
  </div>
{/if}

<style>
  .unsaved {
    display: grid;
    flex: none;
    gap: 0.4rem;
    width: min(100%, 46rem);
    margin-inline: auto;
    padding: 0.6rem 0.7rem;
    border: 2px dashed #a87400;
    border-radius: var(--radius);
    background: #fff6d6;
    color: var(--ink);
    color-scheme: light;
    text-align: start;
  }

  b {
    display: block;
  }

  .unsaved textarea {
    width: 100%;
    min-height: 0;
    padding: 0.25em 0.5em;
    border: 0;
    border-radius: 0.5rem;
    background: #fff;
    font-size: max(16px, 1rem);
    resize: none;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }

  .actions :global(.action) {
    display: inline-flex;
    align-items: center;
    min-height: var(--target);
    padding: 0 0.8em;
    border: 1px solid #a87400;
    border-radius: var(--radius);
    background: #fff;
    color: inherit;
    font-weight: 700;
    text-decoration: none;
  }

  .actions .sure {
    background: var(--alarm);
    color: #fff;
  }

  .last {
    margin-left: auto;
  }

  .unsaved :global(:focus-visible) {
    outline-color: var(--ink);
  }

  .compact {
    --target: 2.1rem;

    gap: 0.2rem;
    width: min(100% - 0.8rem, 46rem);
    padding: 0.25rem 0.5rem 0.35rem;
    font-size: 0.9rem;
  }

  /* The keyboard is open. */
  @container (max-height: 26rem) {
    .compact {
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: center;
      padding: 0.1rem 0.2rem;
      font-size: 0.75rem;
    }

    .compact p {
      display: none;
    }
  }
</style>
