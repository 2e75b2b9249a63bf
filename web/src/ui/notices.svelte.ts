const SHOWN_FOR = 5000;
const SPOKEN_KEPT = 6;

interface Line {
  id: number;
  text: string;
}

class Notices {
  warning: Line | undefined = $state.raw();
  spoken: Line[] = $state.raw([]);
  #lines = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Shows a problem for a few seconds. */
  warn(text: string): void {
    this.warning = { id: this.#lines++, text };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.warning = undefined), SHOWN_FOR);
  }

  /** Has a screen reader say a whole sentence, without moving its focus. */
  announce(text: string): void {
    this.spoken = [...this.spoken.slice(1 - SPOKEN_KEPT), { id: this.#lines++, text }];
  }
}

export const notices = new Notices();
