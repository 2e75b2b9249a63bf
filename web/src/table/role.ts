import type { Session } from '../net/session.svelte';
import { notices } from '../ui/notices.svelte';
import { t } from './messages';

/** Says so when this device comes to lead the table, by right or as a stand-in. Returns the way to stop. */
export function tellNewRole(session: Session): () => void {
  let last = session.state?.you;
  return session.onMessage(() => {
    const [{ state }, before] = [session, last];
    last = state?.you;
    if (!state || !before) return;
    if (state.you.owner && !before.owner) notices.tell(t.nowHost[state.setup.game]);
    else if (state.you.host && !before.host) notices.tell(t.nowStandIn);
  });
}
