<!-- A word to learn, or an answer to point at. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Mark from '../../builder-kit/Mark.svelte';
  import { t } from './messages';
  import PictureButton from './PictureButton.svelte';

  interface Props {
    name: string;
    label: string;
    picture: string | null;
    onremove?: () => void;
    /** Goes first. */
    children?: Snippet;
  }
  let { name, label = $bindable(), picture = $bindable(), onremove, children }: Props = $props();
</script>

<div>
  {@render children?.()}
  <input type="text" aria-label={name} placeholder={name} bind:value={label} autocomplete="off" />
  <PictureButton of={name} about={label} {picture} onchange={(chosen) => (picture = chosen)} />
  {#if onremove}
    <button class="pill round" aria-label={t.remove(name)} onclick={onremove}>
      <Mark name="no" size={20} />
    </button>
  {/if}
</div>

<style>
  div {
    display: flex;
    gap: 8px;
    align-items: center;
  }
</style>
