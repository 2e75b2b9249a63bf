<script lang="ts" generics="Props extends Record<string, unknown>">
  import { untrack, type Component } from 'svelte';
  import { common } from '../i18n/messages';

  const { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: Props } = $props();

  const loading = untrack(() => load());
</script>

{#await loading then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  <!-- Also what a page sees when the server was upgraded under it. Its seat survives the reload. -->
  <div class="stack" role="alert">
    <p>{common.loadFailed}</p>
    <button class="button primary" onclick={() => location.reload()}>{common.retry}</button>
  </div>
{/await}

<style>
  div {
    align-items: center;
    padding: 3rem 1rem;
    text-align: center;
  }
</style>
