import { erase, type Recording, storedRecordings } from '../../listening/recordings';

/** The recordings that wait in this browser under these names. The server never had them. */
export async function recordingsOf(names: string[]): Promise<Recording[]> {
  // A browser that has no database has kept none.
  const recordings = await storedRecordings().catch(() => []);
  return recordings.filter(({ name }) => names.includes(name)).sort((a, b) => a.date - b.date);
}

export async function eraseRecordings(name: string): Promise<void> {
  await Promise.all((await recordingsOf([name])).map(({ id }) => erase(id)));
}
