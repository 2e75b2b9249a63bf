import type { DeviceId, ReadyRecorder } from '../../protocol';

/** A teller is recorded once: by their own device, which is nearest, or else by the first that is for the table. */
export function recorderOf(teller: DeviceId | undefined, ready: ReadyRecorder[]): ReadyRecorder | undefined {
  return ready.find(({ device }) => device === teller) ?? ready.find(({ purpose }) => purpose === 'table');
}
