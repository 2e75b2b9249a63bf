<script lang="ts">
  import { encode } from 'uqr';

  const { text, label }: { text: string; label: string } = $props();

  const code = $derived(encode(text, { border: 3, ecc: 'M' }));
  const path = $derived(
    code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <path d={path} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 6%;
    background: #fffaf0;
    fill: #150f24;
  }
</style>
