<script lang="ts">
  import { CATEGORIES } from '../categories';
  import Pictogram from '../../builder-kit/Pictogram.svelte';
  import Ways from './Ways.svelte';

  const { title }: { title: string } = $props();
</script>

<header class="row roomy">
  <h1 class="row">
    {title}
    <span class="row">
      {#each CATEGORIES as kind (kind)}<span class="coin" style:border-color="var(--{kind})">
          <Pictogram {kind} size={20} />
        </span>{/each}
    </span>
  </h1>
  <nav class="row"><Ways /></nav>
</header>

<style>
  header {
    gap: 0 16px;
    justify-content: space-between;
    width: min(100%, 1200px);
    margin: 0 auto;
    padding: 8px 16px 4px;
  }
  h1 {
    gap: 0 10px;
    font-size: clamp(1.5rem, 3.4vw, 2.2rem);
  }
  span {
    gap: 0;
  }
  .coin {
    margin-right: -3px;
    padding: 3px;
    border: 3px solid;
    border-radius: 50%;
    background: #fff;
  }
  .coin:nth-child(even) {
    translate: 0 -5px;
  }
  nav {
    gap: 0 20px;
  }
</style>
