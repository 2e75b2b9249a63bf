<script lang="ts">
  import { t } from './messages';
</script>

<dl class="stack">
  {#each t.reminder as { when, what } (when)}
    <div>
      <dt>{when}</dt>
      <dd>{what}</dd>
    </div>
  {/each}
</dl>

<style>
  dl,
  dd {
    margin: 0;
    text-align: start;
  }

  dt {
    color: var(--accent);
    font-weight: 700;
  }
</style>
