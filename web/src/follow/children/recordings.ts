import { erase, storedRecordings } from '../../builder/listening/recordings';

/** Deletes the recordings that wait in this browser under a name. The server never had them. */
export async function eraseRecordings(name: string): Promise<void> {
  // A browser that has no database has kept none.
  const recordings = await storedRecordings().catch(() => []);
  await Promise.all(recordings.filter((recording) => recording.name === name).map(({ id }) => erase(id)));
}
