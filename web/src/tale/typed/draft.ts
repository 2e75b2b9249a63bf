/**
 * Follows the teller's field without ever writing to it. The field keeps all that was typed in
 * this turn; the server has settled its beginning, and only the rest is sent.
 */
export class Draft {
  /** Where the open text starts in the field. */
  settled = 0;
  /** What has stood after the settled text, as that is now. */
  #earlier = new Set<string>();

  /** `taken` is the server's count of settled units when `value` was all open. */
  constructor(
    public taken: number,
    public value: string,
  ) {}

  get open(): string {
    return this.value.slice(this.settled);
  }

  /** The field now holds `value`. Autocorrect may have changed settled words, which stay as they were. */
  edit(value: string): void {
    const old = this.value;
    const shortest = Math.min(old.length, value.length);
    let [before, after] = [0, 0];
    while (before < shortest && old[before] === value[before]) before++;
    while (before + after < shortest && old.at(-1 - after) === value.at(-1 - after)) after++;
    this.#earlier.add(this.open);
    if (before < this.settled) {
      this.#earlier.clear();
      const allSettled = before + after > 0 && old.length - after <= this.settled;
      this.settled = allSettled ? this.settled + value.length - old.length : before;
    }
    this.value = value;
  }

  /** The server has now settled `taken` units. */
  acknowledge(taken: number): void {
    const more = this.open.slice(0, Math.max(0, taken - this.taken));
    [this.settled, this.taken] = [this.settled + more.length, taken];
    if (!more) return;
    const still = [...this.#earlier].filter((open) => open.startsWith(more));
    this.#earlier = new Set(still.map((open) => open.slice(more.length)));
  }

  /** Whether an undo or a redo may give the field this value. Any other would bring settled words back as new. */
  mayReturnTo(value: string): boolean {
    return (
      value.startsWith(this.value.slice(0, this.settled)) && this.#earlier.has(value.slice(this.settled))
    );
  }

  /** Whether an edit of this selection could only touch what is settled. */
  forbids(start: number, end: number, backwards: boolean): boolean {
    return end < this.settled || (end === this.settled && end > 0 && (start < end || backwards));
  }
}
