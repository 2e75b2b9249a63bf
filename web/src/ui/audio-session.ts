// An iPhone's silent switch mutes Web Audio, unless the page says that it is there to be heard.

let isAudible = false;
let microphones = 0;

function declare(): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  // A session that only plays would end the microphone's track.
  if (audioSession) audioSession.type = microphones > 0 ? 'play-and-record' : isAudible ? 'playback' : 'auto';
}

/** While it is not, other apps' music plays on. */
export function setAudible(audible: boolean): void {
  isAudible = audible;
  declare();
}

/** To be called before a microphone is asked for. Returns what to call once it is closed. */
export function expectMicrophone(): () => void {
  let isOpen = true;
  microphones++;
  declare();
  return () => {
    if (isOpen) microphones--;
    isOpen = false;
    declare();
  };
}
