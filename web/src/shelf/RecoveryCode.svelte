<!-- A recovery code, the one time that it is shown. -->
<script lang="ts">
  import { saveFile } from '../ui/files';
  import { useFrame } from './frame';
  import { t } from './messages';

  const { name, code, onclose }: { name: string; code: string; onclose: () => void } = $props();
  const Frame = useFrame();

  const save = (): void =>
    saveFile(new Blob([`${t.recoveryFile(name, location.host)}\n${code}\n`]), `${t.recoveryFileName}.txt`);
</script>

<Frame title={t.recoveryCode} {onclose}>
  <div class="stack">
    <p>{t.recoveryCodeHow}</p>
    <p class="code" data-testid="recovery-code">{code}</p>
    <button class="button" onclick={save}>{t.saveCode}</button>
    <button class="button primary" onclick={onclose}>{t.noted}</button>
  </div>
</Frame>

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
