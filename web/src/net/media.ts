// A story's voices and drawings, at its table or on a shelf.

import type { Trouble } from '../i18n/problems';
import type {
  BuilderPart,
  CardId,
  Code,
  ListedMedium,
  StoryMedium,
  MediumId,
  Seat,
  Spot,
  StoryId,
} from '../protocol';
import { type Answer, request } from './api';
import { randomHex, tokenFor } from './identity';
import { transport } from './transport';

export interface MediaHome {
  path: string;
  headers: Record<string, string>;
}

export interface Placing {
  id: MediumId;
  spot: Spot;
  seat?: Seat;
  /** When it was begun. The voices of one page are played in that order. */
  at?: number;
  /** Whether it takes the place of the voices on that spot. */
  replace?: boolean;
}

export const ENDING: Spot = 'ending';
export const WHOLE: Spot = 'whole';
export const cardSpot = (card: CardId): Spot => `card:${card}`;
export const partSpot = (part: BuilderPart): Spot => `part:${part}`;
export const newMediumId = (): MediumId => randomHex(16);

/** In milliseconds, and one more for each of so many bytes: a school's Wi-Fi can be that slow. */
const PATIENCE = 30_000;
const BYTES_A_MILLISECOND = 20;

export const codeOf = (trouble: Trouble): string =>
  'refusal' in trouble ? trouble.refusal.code : trouble.code;

/** Whether trying again later may help. */
export const isPassing = (trouble: Trouble): boolean =>
  ['unreachable', 'busy', 'storage_failed', 'not_downloaded'].includes(codeOf(trouble));

export const atTable = (code: Code, story: StoryId, token = tokenFor(code)): MediaHome => ({
  path: `api/tables/${code}/media/${story}`,
  headers: { 'table-token': token },
});

export const onShelf = (key: string, story: StoryId): MediaHome => ({
  path: `api/shelf/media/${story}`,
  headers: { 'shelf-key': key },
});

export const listMedia = ({ path, headers }: MediaHome): Promise<Answer<ListedMedium[]>> =>
  request(path, { headers });

export const removeMedium = ({ path, headers }: MediaHome, id: MediumId): Promise<Answer<null>> =>
  request(`${path}/${id}`, { method: 'DELETE', headers });

export async function readMedium({ path, headers }: MediaHome, id: MediumId): Promise<Answer<Blob>> {
  try {
    const response = await transport.fetch(`${path}/${id}`, { headers });
    return response.ok ? { value: await response.blob() } : { trouble: await response.json() };
  } catch {
    return { trouble: { code: 'unreachable' } };
  }
}

function put(
  home: MediaHome,
  kind: StoryMedium['kind'],
  placing: Placing,
  body: Blob,
): Promise<Answer<StoryMedium>> {
  const query = new URLSearchParams({ kind });
  for (const name of ['spot', 'seat', 'at', 'replace'] as const)
    if (placing[name] !== undefined) query.set(name, String(placing[name]));
  const signal = AbortSignal.timeout(PATIENCE + Math.ceil(body.size / BYTES_A_MILLISECOND));
  return request(`${home.path}/${placing.id}?${query}`, {
    method: 'PUT',
    headers: home.headers,
    body,
    signal,
  });
}

/** `sound` is 16-bit samples at 16 kHz. The host levels, trims and encodes it. */
export const putVoice = (home: MediaHome, placing: Placing, sound: Blob): Promise<Answer<StoryMedium>> =>
  put(home, 'voice', placing, sound);

export const putDrawing = (
  home: MediaHome,
  placing: Pick<Placing, 'spot' | 'seat'>,
  picture: Blob,
): Promise<Answer<StoryMedium>> => put(home, 'drawing', { ...placing, id: newMediumId() }, picture);
