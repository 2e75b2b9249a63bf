import type { BuilderBoard, BuilderCategory } from '../protocol';

export const CATEGORIES: readonly BuilderCategory[] = ['time', 'place', 'character', 'problem', 'solution'];

export function categoryOfSlot({ path }: BuilderBoard, slot: number): BuilderCategory {
  const part = path.find((stop) => stop.slot === slot)?.part;
  return CATEGORIES.find((category) => category === part) ?? 'solution';
}
