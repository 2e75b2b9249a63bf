<!-- A silhouette from the server, in the colour of the text. -->
<script lang="ts">
  const { url }: { url: string } = $props();

  // In a custom property, a relative address could be read from the style sheet's folder.
  const mask = $derived(`url("${new URL(url, location.href).href}")`);
</script>

<span aria-hidden="true" style:--mask={mask}></span>

<style>
  span {
    display: inline-block;
    flex: none;
    width: 1.2em;
    height: 1.2em;
    background: currentColor;
    vertical-align: -0.22em;
    -webkit-mask: var(--mask) center / contain no-repeat;
    mask: var(--mask) center / contain no-repeat;
  }
</style>
