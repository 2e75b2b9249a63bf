<!-- A few radio buttons, as a row of chips. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    legend: string;
    options: [Value, string][];
    value: Value;
  }

  let { legend, options, value = $bindable() }: Props = $props();
  const name = $props.id();
</script>

<fieldset class="bare">
  <legend>{legend}</legend>
  <div class="wrapping">
    {#each options as [option, label] (option)}
      <label class="button choice">
        <input type="radio" {name} value={option} bind:group={value} />{label}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: 0.25rem;
    padding: 0;
    font-weight: 700;
  }

  .wrapping {
    gap: 0.35rem;
  }

  label {
    padding-inline: 0.8em;
    font-weight: 400;
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }
</style>
