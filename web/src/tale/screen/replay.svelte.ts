/** In milliseconds: the whole, and the parts of it before the first card and after the last. */
const [WHOLE, OVERTURE, BOW] = [30_000, 2000, 4000];
/** A very short tale is not drawn out. */
const SLOWEST = 5000;

/** Plays a finished tale again, a card at a time. */
export class Replay {
  /** How many cards are on the stage, or one more for the ending. Nothing when it is not running. */
  step: number | undefined = $state();

  constructor(cards: () => number) {
    const count = $derived(cards());
    $effect(() => {
      const { step } = this;
      if (step === undefined) return;
      const aCard = Math.min(SLOWEST, (WHOLE - OVERTURE - BOW) / count);
      const timer = setTimeout(
        () => (this.step = step > count ? undefined : step + 1),
        step === 0 ? OVERTURE : step > count ? BOW : aCard,
      );
      return () => clearTimeout(timer);
    });
  }

  start(): void {
    this.step = 0;
  }

  stop(): void {
    this.step = undefined;
  }
}
