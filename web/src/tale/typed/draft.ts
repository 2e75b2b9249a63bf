/**
 * Follows the teller's field without ever writing to it. The field keeps all that was typed in
 * this turn; the server has settled its beginning, and only the rest is sent.
 */
export class Draft {
  /** Where the open text starts in the field. */
  settled = 0;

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
    if (before < this.settled) {
      const allSettled = before + after > 0 && old.length - after <= this.settled;
      this.settled = allSettled ? this.settled + value.length - old.length : before;
    }
    this.value = value;
  }

  /** The server has now settled `taken` units. */
  acknowledge(taken: number): void {
    this.settled = Math.min(this.value.length, this.settled + Math.max(0, taken - this.taken));
    this.taken = taken;
  }

  /** Whether an edit of this selection could only touch what is settled. */
  forbids(start: number, end: number, backwards: boolean): boolean {
    return end < this.settled || (end === this.settled && end > 0 && (start < end || backwards));
  }
}
