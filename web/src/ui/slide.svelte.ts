import type { CardId } from '../protocol';

/** In pixels. Further than a tap drifts or a thumb slips, and nearer than a quick flick goes. */
const FAR_ENOUGH = 80;
const STILL_A_TAP = 10;

interface Table<Action> {
  turn(): number;
  offer(card: CardId): Action | undefined;
  play(action: Action): void;
  tap(card: CardId): void;
}

interface Grip<Action> {
  card: CardId;
  start: PointerEvent;
  turn: number;
  /** Kept from the first touch: a teller cut off in mid-gesture must not interrupt by accident. */
  offer: Action | undefined;
}

/** The gesture that plays a card: slide it up, and let go. Sliding it back down plays nothing. */
export class Slide<Action> {
  held: { card: CardId; x: number; y: number; armed: Action | undefined } | undefined = $state.raw();
  readonly #table: Table<Action>;
  #grip: Grip<Action> | undefined;
  #slid = false;

  constructor(table: Table<Action>) {
    this.#table = table;
  }

  begin(event: PointerEvent & { currentTarget: HTMLElement }, card: CardId): void {
    if (!event.isPrimary || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    this.#grip = { card, start: event, turn: this.#table.turn(), offer: this.#table.offer(card) };
    this.#slid = false;
  }

  move(event: PointerEvent): void {
    const grip = this.#grip;
    if (grip?.start.pointerId !== event.pointerId) return;
    const [x, y] = [event.clientX - grip.start.clientX, event.clientY - grip.start.clientY];
    this.#slid ||= Math.hypot(x, y) > STILL_A_TAP;
    if (grip.turn === this.#table.turn()) grip.offer ??= this.#table.offer(grip.card);
    if (this.#slid) this.held = { card: grip.card, x, y, armed: isUp(x, y) ? grip.offer : undefined };
  }

  end(event: PointerEvent): void {
    if (this.#grip?.start.pointerId !== event.pointerId) return;
    this.move(event);
    const held = this.held;
    this.cancel();
    if (held?.armed) this.#table.play(held.armed);
    else if (held && isUp(held.x, held.y)) this.#table.tap(held.card);
  }

  cancel(): void {
    this.#grip = this.held = undefined;
  }

  /** A mouse sends a click at the end of a slide too. The keyboard's has no `detail`. */
  click(event: MouseEvent, card: CardId): void {
    if (!this.#slid || event.detail === 0) this.#table.tap(card);
    this.#slid = false;
  }
}

function isUp(x: number, y: number): boolean {
  return -y >= FAR_ENOUGH && -y > Math.abs(x) / 2;
}
