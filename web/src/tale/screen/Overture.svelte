<!-- The first words of every tale, in gold on the closed curtain. -->
<script lang="ts">
  import { t } from '../messages';
</script>

<p>{t.once}</p>

<style>
  p {
    margin: auto;
    padding-bottom: 1em;
    color: #f3d58a;
    font-size: min(7vw, 4.6rem);
    font-weight: 700;
    text-shadow: 0 0.06em 0.25em #14040c;
  }
</style>
