<!-- One of a few, as a row of pills. -->
<script lang="ts" generics="Value extends string | number">
  interface Props {
    legend: string;
    options: [Value, string][];
    value: Value;
    onchange: (value: Value) => void;
  }
  const { legend, options, value, onchange }: Props = $props();

  const name = $props.id();
</script>

<fieldset>
  <legend>{legend}</legend>
  <div class="row">
    {#each options as [option, label] (option)}
      <label class="pill choice">
        <input type="radio" {name} checked={option === value} onchange={() => onchange(option)} />{label}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  .row {
    gap: 8px 6px;
  }
  .pill {
    padding-inline: 16px;
  }
</style>
