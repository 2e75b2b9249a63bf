<script lang="ts">
  import Card from '../../builder-kit/Card.svelte';
  import { locale } from '../../i18n/locale.svelte';
  import type { Face } from '../../ui/art';
  import { usePlay } from '../play.svelte';

  const { face, onclick }: { face: Face; onclick: () => void } = $props();

  const play = usePlay();
</script>

<button aria-disabled={play.settling} {onclick}>
  <span><Card card={face} tile /></span>
  <b>{face.label[locale.lang]}</b>
</button>

<style>
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    align-content: start;
    justify-items: center;
    padding: 4px 1px;
    border-radius: 16px;
    background: #fff;
    box-shadow: var(--lift);
  }
  button:active {
    background: var(--lit);
  }
  span {
    width: min(var(--picture), 100%);
  }
  b {
    font-size: max(0.66rem, var(--picture) * 0.17);
    line-height: 1.05;
    overflow-wrap: anywhere;
  }
</style>
