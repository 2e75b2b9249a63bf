import type { ServerMessage } from '../../protocol';
import { notices } from '../../ui/notices.svelte';
import type { Game } from '../game';
import { t } from './messages';

/** A sentence that looks finished is read after this long, without waiting for the next to begin. */
const PAUSE = 1200;
const LOOKS_FINISHED = /[.!?…][\s»”"]*$/;

/** Gives screen readers the others' text a sentence at a time, never a key at a time. Returns the way to stop. */
export function readAloud(game: () => Game): () => void {
  const { session, transcript } = game();
  let [begun, lastRead] = ['', ''];
  let seat = game().view.teller;
  let named = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function read(text: string): void {
    const sentence = text.trim();
    if (!sentence || sentence === lastRead || game().isOnly(seat)) return;
    notices.announce(named ? sentence : t.said(session.name(seat), sentence));
    [lastRead, named] = [sentence, true];
  }

  function finish(): void {
    read(begun);
    begun = lastRead = '';
  }

  function hear(message: ServerMessage): void {
    if (message.type !== 'state' && message.type !== 'typing') return;
    for (const item of message.type === 'state' ? message.news : []) {
      if (!('page' in item)) continue;
      if (item.page.type === 'struck') begun = '';
      if (item.page.type !== 'written') continue;
      begun += item.page.piece.text;
      if (item.page.piece.ends) finish();
    }
    const view = session.state?.play?.view;
    if (view && (view.teller !== seat || view.phase.type === 'ending')) {
      finish();
      [seat, named] = [view.teller, false];
    }
    clearTimeout(timer);
    const sentence = begun + transcript.open;
    if (LOOKS_FINISHED.test(sentence)) timer = setTimeout(() => read(sentence), PAUSE);
  }

  const stop = session.onMessage(hear);
  return () => {
    clearTimeout(timer);
    stop();
  };
}
