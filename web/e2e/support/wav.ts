/** A file of one channel. `wave` gives the sample at a time in seconds, from -1 to 1. */
export function wav(rate: number, seconds: number, wave: (time: number) => number) {
  const samples = new Int16Array(rate * seconds).map((_, at) => 32767 * wave(at / rate));
  const head = Buffer.from('RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0........\x02\0\x10\0data....', 'latin1');
  head.writeUInt32LE(36 + samples.byteLength, 4);
  head.writeUInt32LE(rate, 24);
  head.writeUInt32LE(2 * rate, 28);
  head.writeUInt32LE(samples.byteLength, 40);
  return Buffer.concat([head, Buffer.from(samples.buffer)]);
}
