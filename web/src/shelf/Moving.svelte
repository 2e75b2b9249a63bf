<!-- The whole shelf: its last backup, out to a file and back, and its deletion. -->
<script lang="ts">
  import { dayAndTime } from '../i18n/dates';
  import type { Answer } from '../net/api';
  import { HAS_SERVER } from '../net/host';
  import { operatorKey } from '../net/operator';
  import type { ShelfImport, ShelfView } from '../protocol';
  import { OPERATOR } from '../route.svelte';
  import { deleteShelf, noteName, renewKey } from './account';
  import { ask, upload } from './api';
  import BinButton from './BinButton.svelte';
  import { copy } from './copy/copy.svelte';
  import CopyState from './copy/CopyState.svelte';
  import FileButton from './FileButton.svelte';
  import { refused } from './keys';
  import { t } from './messages';
  import Outcome from './Outcome.svelte';
  import PassphraseDialog from './PassphraseDialog.svelte';
  import { megabytes } from './problems';
  import RecoveryCode from './RecoveryCode.svelte';
  import SecureStep from './SecureStep.svelte';
  import { Task } from './task.svelte';

  const { shelf, changed }: { shelf: ShelfView | undefined; changed: () => void } = $props();

  const task = new Task();
  let imported: ShelfImport | undefined = $state.raw();
  let dialog: 'export' | 'delete' | File | undefined = $state.raw();
  let issued: { name: string; code: string } | undefined = $state.raw();
  const close = (): void => (dialog = undefined);

  function exportAll(): void {
    if (shelf?.name) dialog = 'export';
    else void task.run(() => copy.download());
  }

  async function take(file: File, passphrase?: string): Promise<Answer<unknown>> {
    imported = undefined;
    const answer = await upload<ShelfImport>('shelf/archive', file, passphrase);
    imported = answer.value;
    changed();
    if (!refused(answer, 'archive_sealed')) return answer;
    dialog = file;
    return { value: null };
  }

  /** A shelf with no name takes the archive's, with its passphrase. */
  async function takeSealed(file: File, passphrase: string): Promise<Answer<unknown>> {
    if (shelf?.name) return take(file, passphrase);
    const renewed = await renewKey();
    const answer = renewed.trouble ? renewed : await take(file, passphrase);
    const name = (await ask<ShelfView>('GET', 'shelf')).value?.name;
    if (name) {
      await noteName(name);
      const { value: code } = await ask<string>('POST', 'shelf/recovery-code', passphrase);
      issued = code ? { name, code } : undefined;
    }
    return answer;
  }

  async function remove(passphrase: string): Promise<Answer<unknown>> {
    const answer = await deleteShelf(passphrase);
    changed();
    return answer;
  }
</script>

<section class="panel stack">
  <h2>{t.moving}</h2>
  <p class="soft">
    {#if shelf?.backed_up_at}{t.backedUp(dayAndTime(shelf.backed_up_at))}{/if}
    {shelf?.name ? t.movingAllHow : t.movingHow}
  </p>
  <div class="wrapping">
    {#if shelf}<button class="button" onclick={exportAll}>{t.exportAll}</button>{/if}
    <FileButton take={(file) => void task.run(() => take(file))}>{t.importAll}</FileButton>
    {#if shelf}<small>{t.used(megabytes(shelf.bytes), megabytes(shelf.max_bytes))}</small>{/if}
  </div>
  <Outcome {task} />
  {#if !HAS_SERVER && shelf}<CopyState />{/if}
  {#if imported}<p role="status">{t.imported(imported.added, imported.skipped, imported.children)}</p>{/if}
  <div class="wrapping links">
    <BinButton count={shelf?.in_bin ?? 0} ask={(method, path) => ask(method, `shelf/bin${path}`)} {changed} />
    {#if operatorKey()}<a class="link" href={OPERATOR}>{t.backups}</a>{/if}
    {#if shelf}<button class="link" onclick={() => (dialog = 'delete')}>{t.deleteShelf}</button>{/if}
  </div>
</section>

{#if dialog === 'export'}
  <PassphraseDialog
    title={t.exportAll}
    how={t.exportHow}
    button={t.export}
    submit={(passphrase) => copy.download(passphrase)}
    onclose={close}
  />
{:else if dialog === 'delete'}
  <PassphraseDialog
    title={t.deleteShelf}
    how={t.deleteShelfHow}
    button={t.deleteYes}
    asks={!!shelf?.name}
    submit={remove}
    onclose={close}
  />
{:else if dialog && !isSecureContext}
  <SecureStep purpose="shelf" onclose={close} />
{:else if dialog}
  {const file = $derived(dialog)}
  <PassphraseDialog
    title={t.importAll}
    how={t.importHow}
    button={t.import}
    submit={(passphrase) => takeSealed(file, passphrase)}
    onclose={close}
  />
{:else if issued}
  <RecoveryCode {...issued} onclose={() => (issued = undefined)} />
{/if}

<style>
  h2 {
    font-size: 1.2rem;
  }

  .links {
    column-gap: 1.5rem;
  }
</style>
