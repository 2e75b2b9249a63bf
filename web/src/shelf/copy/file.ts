// A file of the person's choice, which Chromium on a computer or on Android lets a page write again.

import { createStore, get, set } from 'idb-keyval';
import { PREFIX } from '../../storage';

export interface ChosenFile extends FileSystemFileHandle {
  queryPermission(options: typeof WRITE): Promise<PermissionState>;
  requestPermission(options: typeof WRITE): Promise<PermissionState>;
}

const WRITE = { mode: 'readwrite' };
const handles = createStore(`${PREFIX}copies`, 'files');
const browser = globalThis as {
  showSaveFilePicker?(options: { suggestedName: string }): Promise<ChosenFile>;
};

export const canChooseFile = (): boolean => browser.showSaveFilePicker !== undefined;

/** The browser empties a file as soon as it is picked, so have what goes in it at hand. */
export const chooseFile = async (suggestedName: string): Promise<ChosenFile | undefined> =>
  browser.showSaveFilePicker?.({ suggestedName });

export const keptFile = (key: string): Promise<ChosenFile | undefined> =>
  get<ChosenFile>(key, handles).catch(() => undefined);

export const keepFile = (key: string, file: ChosenFile): Promise<void> => set(key, file, handles);

export const mayWrite = async (file: ChosenFile): Promise<boolean> =>
  (await file.queryPermission(WRITE)) === 'granted';

/** Only in answer to a tap. */
export const askToWrite = async (file: ChosenFile): Promise<boolean> =>
  (await file.requestPermission(WRITE)) === 'granted';

/** The file keeps its old contents until the new are whole. */
export async function write(file: ChosenFile, contents: Blob): Promise<void> {
  // eslint-disable-next-line baseline/use-baseline -- Not in Safari 16: no file can be chosen there, and the copy is a download.
  await contents.stream().pipeTo(await file.createWritable());
}
