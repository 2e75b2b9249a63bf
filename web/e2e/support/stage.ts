import type { Page } from '@playwright/test';
import type { Deck, ServerMessage, TaleNews, View } from '../../src/protocol';
import { expect } from './test';
import { overhear, type Passing } from './wire';

type State = Extract<ServerMessage, { type: 'state' }>;

/** Forty cards, by their pictures: a full stage, with both hands and two aspects for most. */
export const LONG_TALE = (
  'forest king crown wolf journey witch wicked village fairy giant cat palace knight sword brave ' +
  'princess mirror beautiful wedding dragon fire golden mountain frog tiny ring old-woman wise book ' +
  'potion sea wizard magical key thief frightened treasure boat island storm'
).split(' ');

export const puppets = (tv: Page) => tv.getByTestId('theatre').locator('.puppet');

/** What the stage says of each puppet. */
export const billing = (tv: Page) => tv.getByRole('list', { name: 'En scène' }).getByRole('listitem');

/** Waits until nothing is still entering or leaving. */
export async function settled(tv: Page) {
  await tv.waitForLoadState('networkidle');
  await tv.waitForFunction(() =>
    document
      .getAnimations()
      .every(
        (motion) => motion.playState === 'finished' || motion.effect?.getTiming().iterations === Infinity,
      ),
  );
}

/**
 * Lets a table screen be told of cards that no shuffle would deal in that order. The game must have begun.
 * The rest of what it hears, and all its pictures, come from the server.
 */
export async function rehearse(tv: Page) {
  const heard: { state?: State } = {};
  await overhear(tv, (message) => {
    if (message.type === 'state') heard.state = { ...heard.state, ...message };
  });
  await tv.addInitScript(() =>
    addEventListener('wire-in', (event) => Object.assign(window, { tell: (event as Passing).detail.pass })),
  );
  await tv.reload();
  await expect.poll(() => heard.state?.play?.game).toBe('tale');
  const { state } = heard;
  if (state?.play?.game !== 'tale') throw new Error('no tale is being told');
  const { play } = state;
  const fetchPack = async (id: string): Promise<Deck> => (await fetch(`packs/${id}`)).json();
  const cards = (await Promise.all(play.packs.map((id) => tv.evaluate(fetchPack, id)))).flatMap(
    (deck) => deck.cards,
  );

  const idOf = (picture: string) => {
    const id = cards.findIndex((card) => card.picture === picture);
    expect(id, `a card shows “${picture}”`).not.toBe(-1);
    return id;
  };
  const hear = (message: ServerMessage) =>
    tv.evaluate((text) => Reflect.get(window, 'tell')(text), JSON.stringify(message));
  const tell = (pictures: string[], changes: Partial<View> = {}, news: TaleNews[] = []) => {
    const played = pictures.map((picture) => ({
      seat: play.view.teller,
      card: idOf(picture),
      interrupt: null,
    }));
    const view = { ...play.view, turned_up: [], played, ...changes };
    return hear({ ...state, play: { ...play, view }, news: news.map((tale) => ({ tale })) });
  };
  return { tell, hear, idOf, cards };
}
