import { expect, test } from 'vitest';
import { blankQuestion, blankStory, blankWord, fromForm, toForm } from './form';

const word = (label: string) => ({ label, picture: null });

test('a story comes back from its form as it went in', () => {
  const story = {
    ...blankStory('fr'),
    parts: [{ part: 'problem' as const, text: 'Il pleut.', picture: null }],
  };
  expect(toForm(story).parts).toHaveLength(9);
  expect(fromForm(toForm(story))).toEqual(story);
});

test('blank rows go, half-filled ones stay, and the right answer is still the same one', () => {
  const choices = [blankWord(), word('Le loup'), word('La poule')];
  const { words, questions } = fromForm({
    ...blankStory('fr'),
    words: [word(' '), { label: '', picture: 'emoji:fox' }],
    questions: [blankQuestion(), { kind: 'fact', text: 'Qui', choices, answer: 2 }],
  });
  expect(words).toEqual([{ label: '', picture: 'emoji:fox' }]);
  expect(questions).toEqual([{ kind: 'fact', text: 'Qui', choices: choices.slice(1), answer: 1 }]);
});
