import { request, type Answer } from '../net/api';
import { keepOperatorKey, operatorKey } from '../net/operator';
import { init } from '../shelf/api';
import { findShelf } from '../shelf/keys';

const NEEDS_HTTPS = { trouble: { code: 'needs_https' } } as const;

/** The shelf's key goes along, so that a device that is locked against children is refused. */
export async function operate<T>(method: string, path: string): Promise<Answer<T>> {
  if (!isSecureContext) return NEEDS_HTTPS;
  const headers = { 'operator-key': operatorKey() ?? '' };
  // A backup of a large shelf takes its time.
  const asking = { ...init(method, (await findShelf())?.key ?? '', undefined, headers), signal: null };
  return request(`api/operator${path}`, asking);
}

/** Trades the pass of a link for the key. */
export async function showPass(pass: string): Promise<Answer<string>> {
  if (!isSecureContext) return NEEDS_HTTPS;
  const answer = await request<string>('api/operator/key', init('POST', '', pass));
  if (answer.value) keepOperatorKey(answer.value);
  return answer;
}
