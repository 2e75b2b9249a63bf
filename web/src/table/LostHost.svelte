<!-- The way back when nobody is left to let a device in. A table's code is not enough: it takes the operator. -->
<script lang="ts">
  import type { GameKind } from '../protocol';
  import { BACK } from '../route.svelte';
  import { t } from './messages';

  const { game, open = false }: { game: GameKind; open?: boolean } = $props();
</script>

<details {open}>
  <summary>{t.lostHost[game]}</summary>
  <a class="link" href={BACK}>{t.replaceHost}</a>
</details>

<style>
  a {
    color: inherit;
  }
</style>
