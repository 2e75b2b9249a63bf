<!-- A button that is told by its sign and its colour. Its words are for whoever sits beside the child. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Glyph from '../../ui/Glyph.svelte';

  interface Props {
    sign: ComponentProps<typeof Glyph>['name'];
    label: string;
    tone?: 'green' | 'alarm';
    disabled?: boolean;
    onclick: () => void;
  }

  const { sign, label, tone, disabled = false, onclick }: Props = $props();
</script>

<button class={['button', tone]} {disabled} {onclick}><Glyph name={sign} /><span>{label}</span></button>

<style>
  .button {
    flex: 1;
    flex-direction: column;
    gap: 0.1rem;
    min-width: 0;
    max-width: 14rem;
    min-height: 4rem;
    padding: 0.3rem;
    font-size: 0.78rem;
  }

  .button :global(svg) {
    width: 2.2rem;
    height: 2.2rem;
    stroke-width: 2.6;
  }

  .green {
    border-color: transparent;
    background: #1d7a3e;
    color: #fff;
  }
</style>
