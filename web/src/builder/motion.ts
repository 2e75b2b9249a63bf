import { moving } from '../ui/motion';

/** How long things take, in milliseconds. */
const TRAVEL = 750;
const FLOAT = 1700;
export const TUMBLE = 1300;

export type Places = Map<string, DOMRect>;

/** On the page, so that scrolling moves nothing. */
function placeOf(element: Element): DOMRect {
  const { left, top, width, height } = element.getBoundingClientRect();
  return new DOMRect(left, top + scrollY, width, height);
}

const cardsIn = (root: HTMLElement): HTMLElement[] => [...root.querySelectorAll<HTMLElement>('[data-card]')];

export function placesOf(root: HTMLElement): Places {
  if (!moving(TRAVEL)) return new Map();
  return new Map(cardsIn(root).map((card) => [card.dataset.card ?? '', placeOf(card)]));
}

/** Moves each card from where it was, or from its pile. The stolen one goes by balloon. */
export function travel(root: HTMLElement, before: Places, stolen?: number): void {
  if (!moving(TRAVEL)) return;
  let drawn = 0;
  for (const card of cardsIn(root)) {
    const was = before.get(card.dataset.card ?? '');
    const pile = root.querySelector(`[data-pile="${card.dataset.kind ?? ''}"]`);
    const to = placeOf(card);
    const from = was ?? (pile ? placeOf(pile) : new DOMRect(innerWidth / 2, -300, to.width));
    const [x, y] = [from.left - to.left, from.top - to.top];
    if (Math.hypot(x, y) < 4) continue;

    const floats = card.dataset.card === String(stolen);
    const at = (part: number, lift: number, turn: number, scale: number): Keyframe => ({
      transform: `translate(${x * part}px, ${y * part - lift}px) rotate(${turn}deg) scale(${scale})`,
      transformOrigin: '0 0',
      zIndex: 5,
    });
    const start = { ...at(1, 0, 0, from.width / to.width), opacity: was ? 1 : 0 };
    const path = floats
      ? [at(0.85, 40, -9, 1.25), at(0.5, 60, 9, 1.3), at(0.15, 35, -6, 1.2)]
      : [at(0.5, 20, 5, 1.25)];
    card.animate([start, ...path.map((frame) => ({ ...frame, opacity: 1 })), at(0, 0, 0, 1)], {
      duration: floats ? FLOAT : TRAVEL,
      delay: was ? 0 : 200 + 30 * drawn++,
      easing: 'ease-in-out',
      fill: 'backwards',
    });
  }
}
