import NoSleep from 'nosleep.js';

/**
 * Keeps the screen on from the next touch, since players look at their friends and not at it.
 * Plain HTTP has no wake lock: the library then plays a silent video. Returns the way to stop.
 */
export function keepAwake(): () => void {
  const lock = new NoSleep();
  // A refusal leaves things as they would be without it.
  const enable = (): void => void (lock.isEnabled || Promise.resolve(lock.enable()).catch(() => undefined));
  addEventListener('click', enable);
  return () => {
    removeEventListener('click', enable);
    if (lock.isEnabled) lock.disable();
  };
}
