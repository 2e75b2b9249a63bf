import type { Code, MicrophonePurpose } from '../../protocol';
import { forget, recall, remember } from '../../storage';

const KEY = 'tale.recording';
/** A page that comes back later than this needs a new press. */
const WITHIN = 30_000;

interface Left {
  code: Code;
  purpose: MicrophonePurpose;
  at: number;
}

/** A reload does not undo the press on record: the page goes on where it was. Returns the way to stop. */
export function outlastReload(
  code: Code,
  recordingFor: () => MicrophonePurpose | undefined,
  resume: (purpose: MicrophonePurpose) => unknown,
): () => void {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const left = recall<Left | null>(KEY, null);
  forget(KEY);
  if (navigation?.type === 'reload' && left?.code === code && Date.now() - left.at < WITHIN)
    resume(left.purpose);

  function leave(): void {
    const purpose = recordingFor();
    if (purpose) remember(KEY, { code, purpose, at: Date.now() } satisfies Left);
  }

  addEventListener('pagehide', leave);
  return () => removeEventListener('pagehide', leave);
}
