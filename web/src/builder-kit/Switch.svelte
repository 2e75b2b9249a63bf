<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    checked: boolean;
    disabled?: boolean;
    onchange: (checked: boolean) => void;
  }
  const { label, hint = '', checked, disabled = false, onchange }: Props = $props();
</script>

<label class={{ disabled }}>
  <input type="checkbox" {checked} {disabled} onchange={(event) => onchange(event.currentTarget.checked)} />
  <span><b>{label}</b> <span class="hint">{hint}</span></span>
</label>

<style>
  label {
    display: flex;
    gap: 12px;
    align-items: center;
    min-height: 56px;
    cursor: pointer;
  }
  input {
    flex: none;
    width: 30px;
    height: 30px;
    margin: 0;
    accent-color: var(--place);
  }
  b {
    display: block;
  }
  .disabled {
    cursor: not-allowed;
    opacity: 0.5;
  }
</style>
