<script lang="ts">
  import { leftovers, leftoversAt } from './leftovers';
  import { t } from './messages';
  import UnsavedWords from './UnsavedWords.svelte';

  interface Props {
    place: string;
    title: string;
    compact?: boolean;
    /** Given while there is a field to put them back in. */
    onreuse?: (text: string) => void;
  }

  const { place, title, compact = false, onreuse }: Props = $props();

  const all = $derived(leftoversAt(place).sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true })));

  function reuse(name: string, text: string): void {
    onreuse?.(text);
    leftovers.set(name, undefined);
  }
</script>

{#each compact ? all.slice(-1) : all as [name, { text, about }] (name)}
  <UnsavedWords {title} {text} {about} {compact} ondiscard={() => leftovers.set(name, undefined)}>
    {#if onreuse}
      <button class="action" onclick={({ detail }) => detail < 2 && reuse(name, text)}>{t.reuse}</button>
    {/if}
  </UnsavedWords>
{/each}
