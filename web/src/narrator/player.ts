// One element plays every clip: an iPad lets an element play at will only once a tap has started it.
// Web Audio would not do, since the silent mode of an iPad with no audio session mutes it.

const SILENCE = 'data:audio/wav;base64,UklGRigAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQQAAAAAAAAA';

let element: HTMLAudioElement | undefined;
let allowed = false;
let hasClip = false;

function start(audio: HTMLAudioElement): void {
  audio.play().then(
    () => (allowed = true),
    // A clip that the browser holds back waits for the next tap, and one that is damaged raises `error`.
    () => undefined,
  );
}

/** To be called inside a tap. */
export function unlockClips(): void {
  element ??= new Audio();
  if (!hasClip && allowed) return;
  if (!hasClip) element.src = SILENCE;
  if (element.paused && !element.ended) start(element);
}

/** Resolves when it is over, to whether it was played to its end. */
export function playClip(clip: Blob, signal: AbortSignal): Promise<boolean> {
  const audio = (element ??= new Audio());
  const source = URL.createObjectURL(clip);
  return new Promise((resolve) => {
    const finish = (played: boolean): void => {
      signal.removeEventListener('abort', stop);
      audio.onended = audio.onerror = null;
      audio.pause();
      hasClip = false;
      URL.revokeObjectURL(source);
      resolve(played);
    };
    const stop = (): void => finish(false);
    signal.addEventListener('abort', stop);
    audio.onended = () => finish(true);
    audio.onerror = stop;
    audio.src = source;
    hasClip = true;
    start(audio);
  });
}
