// Turns a recording from elsewhere into what a microphone gives. The file itself never leaves the page.

import {
  ADTS,
  BlobSource,
  EncodedPacketSink,
  FLAC,
  Input,
  type InputAudioTrack,
  MATROSKA,
  MP3,
  MP4,
  OGG,
  QTFF,
  UnsupportedInputFormatError,
  WAVE,
  WEBM,
} from 'mediabunny';
import { OpusDecoder } from 'opus-decoder';
import type { Sound } from '../../listening/capture';
import { SAMPLE_RATE } from '../../listening/resampler';
import { LONGEST_TAKE } from '../../listening/takes';
import type { NoteFault } from './messages';

const FORMATS = [OGG, WEBM, MATROSKA, MP4, QTFF, WAVE, FLAC, MP3, ADTS];
/** More than the longest take needs, in a studio's WAV. */
const MOST_BYTES = 300e6;
/** Encoders pad a recording, and one of just 15 minutes must still pass. */
const MOST_SAMPLES = LONGEST_TAKE + SAMPLE_RATE / 2;
/** After each of these, the page gets a moment to draw. */
const PACKETS_AT_ONCE = 500;

export async function readNote(file: Blob): Promise<Blob | NoteFault> {
  if (file.size === 0) return 'empty';
  if (file.size > MOST_BYTES) return 'too_large';
  const input = new Input({ formats: FORMATS, source: new BlobSource(file) });
  try {
    const track = await input.getPrimaryAudioTrack();
    if (!track) return 'not_sound';
    const seconds = (await track.computeDuration()) - (await track.getFirstTimestamp());
    if (seconds <= 0) return 'empty';
    if (seconds * SAMPLE_RATE > MOST_SAMPLES) return 'too_long';
    const isOpus = (await track.getCodec()) === 'opus';
    const sound = new Blob(await (isOpus ? decodeOpus(track) : decodeInBrowser(file)));
    if (sound.size > 2 * MOST_SAMPLES) return 'too_long';
    return sound.size > 0 ? sound.slice(0, 2 * LONGEST_TAKE) : 'empty';
  } catch (error) {
    return error instanceof UnsupportedInputFormatError ? 'not_sound' : 'unreadable';
  } finally {
    input.dispose();
  }
}

async function decodeInBrowser(file: Blob): Promise<Sound[]> {
  const sound = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(await file.arrayBuffer());
  return [mixed(Array.from({ length: sound.numberOfChannels }, (_, at) => sound.getChannelData(at)))];
}

/** Safari 16 has no Opus of its own, and it is what messaging apps make. */
async function decodeOpus(track: InputAudioTrack): Promise<Sound[]> {
  const head = (await track.getDecoderConfig())?.description;
  const [family, streamCount, coupledStreamCount, ...channelMappingTable] =
    head instanceof Uint8Array ? head.subarray(18) : [];
  const decoder = new OpusDecoder({
    sampleRate: SAMPLE_RATE,
    channels: await track.getNumberOfChannels(),
    ...(family ? { streamCount, coupledStreamCount, channelMappingTable } : {}),
  });
  await decoder.ready;
  try {
    const sound: Sound[] = [];
    let [samples, lost] = [0, 0];
    for await (const { data } of new EncodedPacketSink(track).packets()) {
      const { channelData, samplesDecoded, errors } = decoder.decodeFrame(data);
      [samples, lost] = [samples + samplesDecoded, lost + errors.length];
      if (sound.push(mixed(channelData)) % PACKETS_AT_ONCE === 0) await new Promise((on) => setTimeout(on));
      if (samples > MOST_SAMPLES) break;
    }
    if (lost * 10 > sound.length) throw new Error('too many packets are lost');
    return sound;
  } finally {
    decoder.free();
  }
}

function mixed(channels: Float32Array[]): Sound {
  const sound = new Int16Array(channels[0]?.length ?? 0);
  for (let at = 0; at < sound.length; at++) {
    let sum = 0;
    for (const channel of channels) sum += channel[at] ?? 0;
    sound[at] = Math.round(32767 * Math.max(-1, Math.min(1, sum / channels.length)));
  }
  return sound;
}
