<!-- La Fabrique's pages, for the rulebook of both games. -->
<script lang="ts">
  import Book from '../../builder-kit/Book.svelte';
  import Rulebook from './Rulebook.svelte';
</script>

<div>
  <Book>
    <section class="leaf stack">
      <h2>La Fabrique</h2>
      <Rulebook />
    </section>
  </Book>
</div>

<style>
  div > :global(.fabrique) {
    min-height: 0;
    background: none;
  }
  h2 {
    font-size: 2rem;
  }
</style>
