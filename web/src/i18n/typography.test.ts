import { expect, test } from 'vitest';

const sources = import.meta.glob<string>(['../**/*.ts', '!../**/*.test.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The literal text of the strings in each `const fr = {…};`. */
function frenchStrings() {
  return Object.entries(sources).flatMap(([file, source]) => {
    const block = /^(?:export )?const fr\b.*?^\}.*?;$/ms.exec(source)?.[0] ?? '';
    const code = block.replace(/^\s*(\/\/|\/\*\*).*$/gm, '');
    const strings = [...code.matchAll(/'[^'\n]*'|"[^"\n]*"|`[^`]*`/g)];
    return strings.map(([text]) => ({ file, text: text.slice(1, -1).replace(/\$\{[^}]*\}?/g, 'x') }));
  });
}

test('French messages have no-break spaces and curly apostrophes', () => {
  const strings = frenchStrings();
  expect(strings.length).toBeGreaterThan(50);
  const faulty = strings.filter(({ text }) =>
    /[ \p{L}][!?;»]|[ \p{L}]:( |$)|«[^\u00a0]|\p{L}'\p{L}|\u202f|\.\.\./u.test(text),
  );
  expect(faulty).toEqual([]);
});
