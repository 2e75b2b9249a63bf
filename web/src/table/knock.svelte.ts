import { untrack } from 'svelte';
import { keptToken } from '../net/identity';
import type { Session } from '../net/session.svelte';
import type { Access, Command } from '../protocol';

/** How this device stands with the host of a table of Le Conte. */
export function accessOf({ state }: Session): Access {
  return (state?.you.private.game === 'tale' && state.you.private.access) || 'trusted';
}

/** In the host's own browser, nobody has to answer it. */
export function knock({ code }: Session): Command {
  return { room: { type: 'knock', sponsor: keptToken(code) } };
}

/**
 * A screen asks to be let in at each connection, and when the table is unlocked. Not each time that
 * it is a stranger again: too many screens would push each other out of the queue for ever.
 * Call it as a component starts.
 */
export function keepKnocking(session: Session): void {
  const locked = $derived(session.state?.room.locked);
  // A welcome comes before its state, and only that says how the screen stands.
  let greeted = $state(0);
  let awaitsState = false;
  $effect(() =>
    session.onMessage(({ type }) => {
      if (type === 'state' && awaitsState) greeted++;
      if (type === 'state' || type === 'welcome') awaitsState = type === 'welcome';
    }),
  );
  $effect(() => {
    void [locked, greeted];
    untrack(() => {
      if (['stranger', 'waiting'].includes(accessOf(session))) void session.send(knock(session));
    });
  });
}
