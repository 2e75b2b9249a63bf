<!-- The shelf, with the corrections of books that it no longer has. -->
<script lang="ts">
  import MissingBooks from '../book/MissingBooks.svelte';
  import ShelfPage from '../shelf/ShelfPage.svelte';
</script>

<ShelfPage>
  {#snippet unsaved(listed)}<MissingBooks {listed} />{/snippet}
</ShelfPage>
