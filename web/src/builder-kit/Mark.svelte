<!-- A plain sign in the colour of the text. -->
<script lang="ts">
  const PATHS = {
    yes: 'M4 13l5 5L20 6',
    no: 'M6 6l12 12M18 6L6 18',
    swap: 'M4 8h15l-4-4M20 16H5l4 4',
    next: 'M4 12h15M13 5l7 7-7 7',
    undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3',
    add: 'M12 5v14M5 12h14',
  };

  const { name, size = 28 }: { name: keyof typeof PATHS; size?: number | string } = $props();
</script>

<svg viewBox="0 0 24 24" width={size} height={size} aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    display: block;
    flex: none;
    fill: none;
    stroke: currentcolor;
    stroke-width: 3.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
