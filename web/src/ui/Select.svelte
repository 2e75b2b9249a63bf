<!-- A choice for a setting that the server keeps. If the server refuses, it goes back. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    value: Value;
    options: [Value, string][];
    set: (value: Value) => Promise<boolean>;
  }

  const { label, value, options, set }: Props = $props();
  const id = $props.id();

  async function change({ currentTarget: select }: { currentTarget: HTMLSelectElement }): Promise<void> {
    if (!(await set(select.value as Value))) select.value = value;
  }
</script>

<div>
  <label for={id}>{label}</label>
  <select class="field" {id} {value} onchange={change}>
    {#each options as [value, text] (value)}<option {value}>{text}</option>{/each}
  </select>
</div>
