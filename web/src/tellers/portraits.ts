import type { Persona } from '../protocol';
import { iconUrl } from '../ui/art';

const PICTURES: Record<Persona, string> = {
  grandmother: 'old-woman',
  sailor: 'man-beard',
  owl: 'owl',
  fox: 'fox',
  fairy: 'woman-fairy',
  bear: 'bear',
};

export function portraitUrl(persona: Persona): string {
  return iconUrl(`emoji:${PICTURES[persona]}`);
}
