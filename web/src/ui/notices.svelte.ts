const SHOWN_FOR = 5000;
const SPOKEN_KEPT = 6;
/** Ample for a screen reader. After that a line would only keep a name on the page. */
const SPOKEN_FOR = 20_000;

interface Line {
  id: number;
  text: string;
}

class Notices {
  shown: (Line & { tone: 'warning' | 'news' }) | undefined = $state.raw();
  spoken: Line[] = $state.raw([]);
  #lines = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Shows a problem for a few seconds. */
  warn(text: string): void {
    this.#show(text, 'warning');
  }

  /** Shows a change that nobody on this device asked for, for a few seconds. */
  tell(text: string): void {
    this.#show(text, 'news');
  }

  /** Has a screen reader say a whole sentence, without moving its focus. */
  announce(text: string): void {
    const line = { id: this.#lines++, text };
    this.spoken = [...this.spoken.slice(1 - SPOKEN_KEPT), line];
    setTimeout(() => (this.spoken = this.spoken.filter((other) => other !== line)), SPOKEN_FOR);
  }

  #show(text: string, tone: 'warning' | 'news'): void {
    this.shown = { id: this.#lines++, text, tone };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.shown = undefined), SHOWN_FOR);
  }
}

export const notices = new Notices();
