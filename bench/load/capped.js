// The largest things that the limits allow, on a server whose memory is capped, beside tables that play.

import sharp from 'sharp';
import { randomHex } from '../clients/veillee.js';
import { start } from './contenders.js';
import { Crowd } from './crowd.js';
import { archiveOf, deckOfPhotos, newShelf, noise } from './shelf.js';

const CAP = 512_000_000;
const TABLES = 200;
/** With their deck, they nearly fill a shelf's 200 MB. */
const PHOTOS = 380;
const LONGEST_VOICE = 15 * 60 * 16_000;

/** Progressive, with every colour sample kept: no JPEG takes more to decode. */
async function largestPhoto() {
  const small = await noise(540, 360, 40).png().toBuffer();
  return sharp(small).resize(8656, 5776).jpeg({ progressive: true, chromaSubsampling: '4:4:4' }).toBuffer();
}

/**
 * A refusal, or a seat that is dropped, ends the run.
 * @param {string} data
 * @returns {Promise<{ work: string, seconds: number, memory: number }[]>} With the server's most KiB during each
 */
export async function measureCapped(data) {
  const { server, port, open } = await start('veillee', data);
  server.cap(CAP);
  const [shelf, other, photo] = [await newShelf(port), await newShelf(port), await largestPhoto()];
  const deck = await deckOfPhotos(shelf, PHOTOS);
  await other.send('POST', 'shelf/archive', archiveOf(1));
  const [{ id: book }] = await other.ask('GET', 'shelf/items');
  const [{ id: story }] = (await other.ask('GET', `shelf/items/${book}`)).work.chapters;
  const voice = new Uint8Array(
    Int16Array.from({ length: LONGEST_VOICE }, (_, at) => 9000 * Math.sin(at / 7)).buffer,
  );
  const crowd = new Crowd(open, port, 1000);
  await crowd.growTo(TABLES);

  const samples = [];
  /** @type {(work: string, times: number, request: () => Promise<Buffer>) => Promise<Buffer>} */
  const together = (work, times, request) =>
    crowd.playDuring(async () => {
      const began = performance.now();
      server.forgetMostMemory();
      const [answer] = await Promise.all(Array.from({ length: times }, request));
      const seconds = (performance.now() - began) / 1000;
      samples.push({ work: `${times} × ${work}`, seconds, memory: server.mostMemory() });
      return answer;
    });
  const file = (format) => () => shelf.send('GET', `shelf/items/${deck}/file?format=${format}`);
  const bringing = (route, bytes) => async () => (await newShelf(port)).send('POST', `shelf/${route}`, bytes);

  const record = () =>
    other.send('PUT', `shelf/media/${story}/${randomHex(16)}?kind=voice&spot=whole`, voice);
  await together('15 minutes of voice', 2, record);
  await together('the PDF of a deck that fills its shelf', 2, file('pdf'));
  const bundle = await together('that deck’s file', 2, file('veillee'));
  await together('its import', 2, bringing('sheets?game=tale', bundle));
  const archive = await together('that shelf’s archive', 2, () => shelf.send('GET', 'shelf/archive'));
  await together('its import', 2, bringing('archive', archive));
  // Last, since what the others left behind must leave it room.
  for (const times of [2, 20]) await together('a photo of 50 megapixels', times, bringing('pictures', photo));
  return samples;
}
