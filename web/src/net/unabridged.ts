// A state leaves out what the last one had. These put it back.

import type { BuilderSplice, BuilderText, News, Play, You } from '../protocol';

type Words = Extract<News, { words: unknown }>['words'];

export function withEarlierCards(play: Play | null, last: Play | null | undefined): Play | null {
  if (!play?.played_before || !last) return play;
  const played = [...last.view.played.slice(0, play.played_before), ...play.view.played];
  return { ...play, view: { ...play.view, played } };
}

/** What a device saw, with the words that have just been typed. */
export function withWords(you: You, news: News[]): You {
  return news.reduce((seen, item) => ('words' in item ? written(seen, item.words) : seen), you);
}

function written(you: You, { game, seat, revision, splice }: Words): You {
  if (you.private.game !== 'builder') return you;
  const { table } = you.private;
  if (table?.play?.number !== game) return you;
  const stories = table.play.stories.map((story): BuilderText => {
    const isNext = story.seat === seat && story.revision + 1 === revision;
    return isNext ? { ...story, revision, text: spliced(story.text, splice) } : story;
  });
  return { ...you, private: { ...you.private, table: { ...table, play: { ...table.play, stories } } } };
}

function spliced(story: string, { start, end, text }: BuilderSplice): string {
  const points = Array.from(story);
  return points.slice(0, start).join('') + text + points.slice(end).join('');
}
