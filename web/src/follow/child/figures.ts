import { locale } from '../../i18n/locale.svelte';
import type { Lang, ProgressRow, StoryCounts, StoryKind, TrendFigure } from '../../protocol';

/** As `STEADY_SAMPLE` on the server. */
export const STEADY_SAMPLE = 50;

export const FIGURES: TrendFigure[] = [
  'words',
  'mean_length',
  'different_words',
  'mattr',
  'links',
  'inner_words',
  'errors',
];

export type Size = Pick<StoryCounts, 'utterances' | 'words' | 'guessed_cuts'>;

/** Which stories a request is about: from one to another, by their ids, or else all. */
export type Scope = { told_in?: Lang; kind?: StoryKind; from?: string; to?: string };

export function written(figure: TrendFigure, value: number | null | undefined): string {
  const digits =
    figure === 'mattr'
      ? { minimumFractionDigits: 2, maximumFractionDigits: 2 }
      : { maximumFractionDigits: 1 };
  return value?.toLocaleString(locale.lang, digits) ?? '–';
}

/** What goes before a figure that rests on guessed cuts. */
export function roughly(guessed: boolean): string {
  return guessed ? '≈\u00a0' : '';
}

/** The first of the fewest latest stories that make a sample to lean on, or else of them all. */
export function startOfSteadySample(stories: ProgressRow[]): number {
  let [start, utterances] = [stories.length, 0];
  while (start > 0 && utterances < STEADY_SAMPLE) utterances += stories[--start]?.counts.utterances ?? 0;
  return start;
}

/** A round number for the top of a chart, whose half is round too. */
export function ceiling(highest: number): number {
  if (highest <= 2) return 2;
  const unit = 10 ** Math.floor(Math.log10(highest));
  return unit * ([1, 2, 4, 6, 8].find((step) => step * unit >= highest) ?? 10);
}
