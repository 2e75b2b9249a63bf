import NoSleep from 'nosleep.js';

/**
 * Keeps the screen on from the next touch, since players look at their friends and not at it.
 * Plain HTTP has no wake lock: the library then plays a silent video. Returns the way to stop.
 */
export function keepAwake(): () => void {
  const lock = new NoSleep();
  // The library winds it back before its end, and goes on saying that it plays once it has stopped.
  const { noSleepVideo: video } = lock as { noSleepVideo?: HTMLVideoElement };
  const isOn = (): boolean => (video ? !video.paused : lock.isEnabled);
  // A refusal leaves things as they would be without it.
  const enable = (): void => void (isOn() || Promise.resolve(lock.enable()).catch(() => undefined));
  const stopped = new AbortController();
  const { signal } = stopped;
  addEventListener('click', enable, { signal });
  // An iPhone lets its screen sleep under a video that loops, so it is started again instead.
  video?.addEventListener('ended', enable, { signal });
  document.addEventListener('visibilitychange', () => lock.isEnabled && !document.hidden && enable(), {
    signal,
  });
  return () => {
    stopped.abort();
    if (isOn()) lock.disable();
  };
}
