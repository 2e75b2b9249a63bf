import { request, type Answer } from '../net/api';
import type { NewDeal, SharedDeal } from '../protocol';
import type { Face } from '../ui/art';

/** By each card's lasting number. */
export type Faces = Record<number, Face>;

let known: Faces | undefined;

/** Asked once, so that a page that is open needs no network. */
export async function fetchFaces(): Promise<Answer<Faces>> {
  if (known) return { value: known };
  const answer = await request<Faces>('api/cards');
  known = answer.value;
  return answer;
}

export function dealCards(wanted: NewDeal): Promise<Answer<SharedDeal>> {
  const headers = { 'content-type': 'application/json' };
  return request('api/cards', { method: 'POST', headers, body: JSON.stringify(wanted) });
}
