import { visiting } from '../../builder-kit/drafts/visit';
import { erase, type Recording, storedRecordings } from '../../listening/recordings';

/** A browser that has no database has kept none. */
const allRecordings = (): Promise<Recording[]> => storedRecordings().catch(() => []);

/** The recordings that wait in this browser under these names. The server never had them. */
export async function recordingsOf(names: string[]): Promise<Recording[]> {
  const recordings = await allRecordings();
  return recordings.filter(({ name }) => names.includes(name)).sort((a, b) => a.date - b.date);
}

export async function eraseRecordings(name: string): Promise<void> {
  await Promise.all((await recordingsOf([name])).map(({ id }) => erase(id)));
}

/** Erases those whose story was erased. One whose table has only expired stays: its story may be in a book. */
export async function eraseOrphanedRecordings(): Promise<void> {
  for (const recording of await allRecordings()) {
    const { trouble } = await visiting(recording.table, (visit) => visit.read(recording));
    if (trouble?.code === 'no_such_seat') await erase(recording.id);
  }
}
