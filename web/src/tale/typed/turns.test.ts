import { expect, test, vi } from 'vitest';
import { unreceived } from './turns';

vi.hoisted(() => vi.stubGlobal('addEventListener', () => undefined));

test.each([
  ['all was received', 'Le roi dort', ['Le roi dort'], ''],
  ['the server tidied it', 'Le  roi a e\u0301te\u0301 vu\n', [' Le roi a été vu'], ''],
  ['two letters were in flight', 'Le roi dort', ['Le roi do'], ''],
  ['a word was cut', 'Le roi dort. Il rêve.', ['Le roi do'], 'dort. Il rêve.'],
  ['nothing was received', 'Soudain', [], 'Soudain'],
  ['a word was mended', 'Le rat dort', ['Le roi dort'], 'rat dort'],
  ['one witness had more', 'Le roi dort bien', ['', 'Le roi dort'], 'bien'],
])('what is offered back when %s', (_, typed, received, offered) => {
  expect(unreceived(typed, received)).toBe(offered);
});
