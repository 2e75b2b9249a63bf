// Lays the clips of `narrator/clips` end to end, in the files that `src/narrator/clips.ts` fetches.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Le Conte's hands are secret, so all that it says is one file. */
const SECRET = ['tale'];
/** Elsewhere, a child waits for little more than the clip that is needed. */
const PIECE_BYTES = 32_000;

export const FOLDER = 'assets/narrator';

/**
 * Each clip's file name, by script, language and text.
 * @param {string} clips
 * @returns {Record<string, Record<string, Record<string, string>>>}
 */
export const readIndex = (clips) => JSON.parse(readFileSync(join(clips, 'index.json'), 'utf8'));

/**
 * @param {[text: string, clip: Buffer][]} clips
 * @param {number} most
 */
function inPieces(clips, most) {
  /** @type {Buffer[][]} */
  const pieces = [];
  /** @type {Record<string, [file: number, start: number, end: number]>} */
  const places = {};
  let end = 0;
  for (const [text, clip] of clips) {
    if (pieces.length === 0 || end + clip.length > most) {
      pieces.push([]);
      end = 0;
    }
    pieces.at(-1)?.push(clip);
    places[text] = [pieces.length - 1, end, end + clip.length];
    end += clip.length;
  }
  return { pieces: pieces.map((piece) => Buffer.concat(piece)), places };
}

/** @param {string} clips The folder. */
export function bundle(clips) {
  /** @type {Map<string, Buffer>} */
  const files = new Map();
  /** @type {Record<string, Record<string, string>>} */
  const indexes = {};
  for (const [script, languages] of Object.entries(readIndex(clips))) {
    for (const [lang, names] of Object.entries(languages)) {
      /** @type {(content: Buffer, extension: string) => string} */
      const add = (content, extension) => {
        const hash = createHash('sha256').update(content).digest('hex').slice(0, 8);
        const path = `${FOLDER}/${lang}/${script}-${hash}.${extension}`;
        files.set(path, content);
        return path;
      };
      const secret = SECRET.includes(script);
      const { pieces, places } = inPieces(
        Object.entries(names).map(([text, name]) => [text, readFileSync(join(clips, lang, name))]),
        secret ? Infinity : PIECE_BYTES,
      );
      const index = { secret, files: pieces.map((piece) => add(piece, 'bin')), clips: places };
      (indexes[script] ??= {})[lang] = add(Buffer.from(JSON.stringify(index)), 'json');
    }
  }
  return { files, indexes };
}
