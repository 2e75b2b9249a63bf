const DOUBLE_TAP = 500;
const SAME_PLACE = 24;

/** For a button that goes away under the finger: a double tap must not press what was beneath it. */
export function dropSecondTap(first: MouseEvent): void {
  // A key has no place, and presses only what has the focus.
  if (first.detail === 0) return;
  const drop = (second: MouseEvent): void => {
    const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
    if (distance > SAME_PLACE) return removeEventListener('click', drop, true);
    second.preventDefault();
    second.stopPropagation();
  };
  addEventListener('click', drop, true);
  setTimeout(() => removeEventListener('click', drop, true), DOUBLE_TAP);
}
