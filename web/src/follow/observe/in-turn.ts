let last: Promise<unknown> = Promise.resolve();

/** Runs requests one after another: two taps must arrive in order, and a note before the lock. */
export function inTurn<T>(request: () => Promise<T>): Promise<T> {
  return (last = last.then(request)) as Promise<T>;
}
