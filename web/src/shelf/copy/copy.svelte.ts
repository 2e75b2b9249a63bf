// Where the browser is the host it may clear its storage, so the shelf has a copy in a file.

import type { Answer } from '../../net/api';
import { HAS_SERVER } from '../../net/host';
import { PREFIX, recall, remember } from '../../storage';
import { archive, type Made, save } from '../api';
import { current } from '../keys';
import { t } from '../messages';
import {
  askToWrite,
  canChooseFile,
  chooseFile,
  type ChosenFile,
  keepFile,
  keptFile,
  mayWrite,
  write,
} from './file';
import { askToPersist } from './persistence';
import { readWork, type Work } from './work';

interface LastCopy extends Pick<Work, 'state' | 'erasure'> {
  at: number;
  /** The name of the file that Veillée keeps up to date. A download has none. */
  file?: string;
}

const DONE: Answer<null> = { value: null };
const extension = (isSealed: boolean): string => (isSealed ? 'veillee-shelf' : 'zip');
/** Across tabs, so that an older export never lands on a newer one. */
const inTurn = async <T>(job: () => Promise<T>): Promise<T> => navigator.locks.request(`${PREFIX}copy`, job);

class Copy {
  work: Work | undefined = $state.raw();
  last: LastCopy | undefined = $state.raw();
  fault: 'not_written' | 'damaged' | undefined = $state();
  /** In this page's memory alone, and only while the shelf's key is the same. */
  #typed: { key: string | undefined; passphrase: string } | undefined;

  readonly holdsErased: boolean = $derived(
    !!this.work && !!this.last && this.last.erasure !== this.work.erasure,
  );
  /** An empty shelf replaces no copy, unless it is empty because a child was erased. */
  readonly isDue: boolean = $derived(
    this.holdsErased || (!!this.work && !this.work.isEmpty && this.work.state !== this.last?.state),
  );

  /** Looks for new work, and rewrites the file if that needs nothing of anyone. */
  async check(): Promise<void> {
    if (!current()) return void (this.work = undefined);
    await inTurn(async () => {
      const work = await this.#read();
      if (!work || !this.isDue) return;
      void askToPersist();
      const file = await this.#file(work);
      const passphrase = this.#typed?.key === current()?.key ? this.#typed?.passphrase : undefined;
      if (!file || work.isLocked || (work.isSealed && !passphrase) || !(await mayWrite(file))) return;
      const { value } = await this.#export(work, passphrase);
      if (value) await this.#write(work, file, value);
    });
  }

  /** In answer to a tap: to the kept file, to one that is chosen now, or else as a download. */
  async make(passphrase: string | undefined, elsewhere: boolean): Promise<Answer<null>> {
    if (!canChooseFile()) return this.download(passphrase);
    const kept = elsewhere || !this.work ? undefined : await this.#file(this.work);
    this.fault = kept && !(await askToWrite(kept).catch(() => false)) ? 'not_written' : undefined;
    if (this.fault) return DONE;
    return inTurn(async () => {
      const work = await this.#read();
      if (!work || (work.isEmpty && !this.holdsErased)) return DONE;
      const made = await this.#export(work, passphrase);
      if (made.trouble) return made;
      try {
        const file = kept ?? (await chooseFile(`${t.archiveName}.${extension(work.isSealed)}`));
        if (file) await this.#write(work, file, made.value, !kept);
      } catch (error) {
        if (error instanceof DOMException && error.name === 'AbortError') return DONE;
        // A long export outlasts the tap that allows the picker.
        return this.#saved(work, made, passphrase);
      }
      return DONE;
    });
  }

  /** The shelf's export, with either host. */
  async download(passphrase?: string): Promise<Answer<null>> {
    const work = HAS_SERVER ? undefined : await this.#read();
    return this.#saved(work, await archive(passphrase), passphrase);
  }

  #saved(work: Work | undefined, made: Answer<Made>, passphrase: string | undefined): Answer<null> {
    if (work && made.value && !this.last?.file) this.#note(work);
    const day = new Date().toLocaleDateString('sv');
    return save(made, `${t.archiveName}-${day}.${extension(passphrase !== undefined)}`);
  }

  async #read(): Promise<Work | undefined> {
    const work = await readWork();
    [this.work, this.last] = [work, work && recall<LastCopy | undefined>(work.key, undefined)];
    return work;
  }

  async #file({ key }: Work): Promise<ChosenFile | undefined> {
    return this.last?.file ? keptFile(key) : undefined;
  }

  async #export({ isSealed }: Work, passphrase = ''): Promise<Answer<Made>> {
    const made = await archive(isSealed ? passphrase : undefined);
    // One that was refused is not tried again, since wrong ones are counted.
    this.#typed = made.value && isSealed ? { key: current()?.key, passphrase } : undefined;
    return made;
  }

  async #write(work: Work, file: ChosenFile, made: Made, isNew = false): Promise<void> {
    this.fault = made.leftOut > 0 && !isNew ? 'damaged' : undefined;
    if (this.fault) return;
    try {
      await write(file, made.file);
      await keepFile(work.key, file);
      // eslint-disable-next-line baseline/use-baseline -- Not in Safari 16, where no file can be chosen.
      this.#note(work, file.name);
    } catch {
      this.fault = 'not_written';
    }
  }

  #note({ key, state, erasure }: Work, file?: string): void {
    this.last = { state, erasure, at: Date.now(), file };
    remember(key, this.last);
  }
}

export const copy = new Copy();
