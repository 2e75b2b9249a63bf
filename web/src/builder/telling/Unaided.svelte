<!-- A retelling with no help: nothing is on screen but its teller. -->
<script lang="ts">
  import Picture from '../../builder-kit/Picture.svelte';

  const { animal }: { animal: string } = $props();
</script>

<div>
  <Picture name={animal} size="min(42vh, 48vw)" />
  <span><Picture name="speech-balloon" size="min(24vh, 28vw)" /></span>
</div>

<style>
  div {
    display: flex;
    align-items: end;
    place-self: center;
    padding: min(10vh, 12vw) 0 0;
    animation: fabrique-pop 0.4s;
  }
  span {
    align-self: start;
    margin-top: max(-10vh, -12vw);
    animation: fabrique-bob 2.4s ease-in-out infinite;
  }
</style>
