<!-- A recovery code, the one time that it is shown. -->
<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import { saveFile } from './api';
  import { t } from './messages';

  const { name, code, onclose }: { name: string; code: string; onclose: () => void } = $props();

  const save = (): void =>
    saveFile(new Blob([`${t.recoveryFile(name, location.host)}\n${code}\n`]), `${t.recoveryFileName}.txt`);
</script>

<Dialog title={t.recoveryCode} {onclose}>
  <div class="stack">
    <p>{t.recoveryCodeHow}</p>
    <p class="code" data-testid="recovery-code">{code}</p>
    <button class="button" onclick={save}>{t.saveCode}</button>
    <button class="button primary" onclick={onclose}>{t.noted}</button>
  </div>
</Dialog>

<style>
  .code {
    font:
      700 clamp(1rem, 4.8vw, 1.5rem) ui-monospace,
      monospace;
    text-align: center;
    user-select: all;
    -webkit-user-select: all;
  }
</style>
