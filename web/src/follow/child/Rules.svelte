<!-- How the figures are counted. It goes wherever they are shown. -->
<script lang="ts">
  import { t } from './messages';
</script>

<div class="hint">
  <p>{t.rulesInBrief} {t.observations}</p>
  <details>
    <summary>{t.howCounted}</summary>
    <ul>
      {#each t.rules as rule (rule)}<li>{rule}</li>{/each}
    </ul>
  </details>
</div>

<style>
  ul {
    display: grid;
    gap: 4px;
    padding-left: 1.2em;
    list-style: disc;
  }
</style>
