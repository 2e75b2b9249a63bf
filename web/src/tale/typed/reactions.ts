import type { Reaction } from '../../protocol';
import { iconUrl } from '../../ui/art';

export const FACES: Record<Reaction, string> = {
  laugh: iconUrl('emoji:face-with-tears-of-joy'),
  gasp: iconUrl('emoji:face-screaming-in-fear'),
  applaud: iconUrl('emoji:clapping-hands'),
};

export const REACTIONS = Object.keys(FACES) as Reaction[];
