<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    accept?: string;
    look?: 'button' | 'link';
    take: (file: File) => void;
    children: Snippet;
  }

  const { accept, look = 'button', take, children }: Props = $props();

  function change({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    // The same file, once mended, must be able to come again.
    input.value = '';
    if (file) take(file);
  }
</script>

<label class={look}>
  <input class="unseen" type="file" {accept} onchange={change} />{@render children()}
</label>

<style>
  label {
    position: relative;
    cursor: pointer;
  }

  label:has(:focus-visible) {
    outline: 0.18rem solid var(--text);
    outline-offset: 0.12rem;
  }
</style>
