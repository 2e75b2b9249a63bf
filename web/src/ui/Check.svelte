<!-- A box for a setting that the server keeps. If the server refuses, it goes back. -->
<script lang="ts">
  interface Props {
    label: string;
    how?: string;
    checked: boolean;
    set: (checked: boolean) => Promise<boolean>;
  }

  const { label, how, checked, set }: Props = $props();

  async function change({ currentTarget: box }: { currentTarget: HTMLInputElement }): Promise<void> {
    if (!(await set(box.checked))) box.checked = checked;
  }
</script>

<label class="check">
  <input type="checkbox" {checked} onchange={change} />
  <span>
    {label}{#if how}<small>{how}</small>{/if}
  </span>
</label>
