const SHOWN_FOR = 5000;
const SPOKEN_KEPT = 6;
/** Ample for a screen reader. After that a line would only keep a name on the page. */
const SPOKEN_FOR = 20_000;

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
    const line = { id: this.#lines++, text };
    this.spoken = [...this.spoken.slice(1 - SPOKEN_KEPT), line];
    setTimeout(() => (this.spoken = this.spoken.filter((other) => other !== line)), SPOKEN_FOR);
  }
}

export const notices = new Notices();
