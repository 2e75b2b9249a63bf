import { expectMicrophone } from '../ui/audio-session';
import workletUrl from './worklet?worker&url';

export type Sound = Int16Array<ArrayBuffer>;

/** Why this device's microphone gives no sound. */
export type MicrophoneTrouble = 'refused' | 'absent' | 'in_use' | 'unplugged' | 'unsupported';

interface Options {
  /** Samples in each call of `onsound`. */
  frame: number;
  onsound(sound: Sound): void;
  /** The microphone has gone, and is already closed. */
  onunplugged(): void;
}

const TROUBLES: Record<string, MicrophoneTrouble> = {
  NotAllowedError: 'refused',
  SecurityError: 'refused',
  NotFoundError: 'absent',
  OverconstrainedError: 'absent',
  NotReadableError: 'in_use',
  AbortError: 'in_use',
};

/** Opens the microphone, and resolves to the way to close it. Call it from a tap, or Safari stays mute. */
export async function capture(options: Options): Promise<(() => void) | MicrophoneTrouble> {
  let context: AudioContext | undefined;
  let stream: MediaStream | undefined;
  let node: AudioWorkletNode | undefined;
  const release = expectMicrophone();

  function close(): void {
    if (node) node.port.onmessage = null;
    for (const track of stream?.getTracks() ?? []) track.stop();
    if (context) context.onstatechange = null;
    void context?.close().catch(() => undefined);
    release();
  }

  try {
    const audio = (context = new AudioContext());
    const resume = (): void => void audio.resume().catch(() => undefined);
    resume();
    // The model does better with a room's noise than with what is left of a voice once that is removed.
    const wanted = { channelCount: 1, echoCancellation: true, noiseSuppression: false };
    stream = await navigator.mediaDevices.getUserMedia({ audio: wanted });
    await audio.audioWorklet.addModule(workletUrl);
    node = new AudioWorkletNode(audio, 'frames', {
      channelCount: 1,
      channelCountMode: 'explicit',
      processorOptions: { frame: options.frame },
    });
    const [track] = stream.getAudioTracks();
    // During a call or under a locked screen the track gives zeros, which are not the teller's silence.
    node.port.onmessage = ({ data }: MessageEvent<Sound>) => {
      if (track?.readyState === 'live' && !track.muted) options.onsound(data);
    };
    track?.addEventListener('unmute', resume);
    track?.addEventListener('ended', () => {
      close();
      options.onunplugged();
    });
    audio.onstatechange = resume;
    // The node puts out nothing, but Safari runs only what leads to the speakers.
    audio.createMediaStreamSource(stream).connect(node).connect(audio.destination);
    resume();
    return close;
  } catch (error) {
    close();
    return (!stream && error instanceof DOMException && TROUBLES[error.name]) || 'unsupported';
  }
}
