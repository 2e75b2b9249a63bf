import type { Reaction } from '../../protocol';
import { iconUrl } from '../../ui/art';

const FACES: Record<Reaction, string> = {
  laugh: 'emoji:face-with-tears-of-joy',
  gasp: 'emoji:face-screaming-in-fear',
  applaud: 'emoji:clapping-hands',
};

export const REACTIONS = Object.keys(FACES) as Reaction[];

export const reactionUrl = (reaction: Reaction): string => iconUrl(FACES[reaction]);
