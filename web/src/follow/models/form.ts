// A model story in its editor has a row for every part, and may have rows that were left blank.

import { MARKED_PARTS } from '../../builder-kit/parts/parts';
import type { Lang, ModelQuestion, ModelStory, Pictured } from '../../protocol';

/** As `decks::limits::model` on the host, which enforces them. */
export const MOST = { words: 12, questions: 6, choices: 4 };

export const blankWord = (): Pictured => ({ label: '', picture: null });

export const blankQuestion = (): ModelQuestion => ({
  kind: 'fact',
  text: '',
  choices: [blankWord(), blankWord()],
  answer: 0,
});

export const blankStory = (lang: Lang): ModelStory => ({
  id: '',
  theme: null,
  level: 1,
  lang,
  title: '',
  parts: [],
  words: [],
  questions: [],
});

export function toForm(story: ModelStory): ModelStory {
  const parts = MARKED_PARTS.map(
    (part) => story.parts.find((told) => told.part === part) ?? { part, text: '', picture: null },
  );
  return { ...story, parts };
}

const isFilled = ({ label, picture }: Pictured): boolean => label.trim() !== '' || picture !== null;

/** Only wholly blank rows go. A half-filled one stays, for the host to say what it lacks. */
export function fromForm(story: ModelStory): ModelStory {
  const questions = story.questions.map((question) => {
    const right = question.choices[question.answer];
    const choices = question.choices.filter((choice) => choice === right || isFilled(choice));
    return { ...question, choices, answer: choices.findIndex((choice) => choice === right) };
  });
  return {
    ...story,
    parts: story.parts.filter(({ text, picture }) => isFilled({ label: text, picture })),
    words: story.words.filter(isFilled),
    questions: questions.filter(({ text, choices }) => text.trim() || choices.some(isFilled)),
  };
}
