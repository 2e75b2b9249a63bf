/** In milliseconds, from a finger's lifting to its coming down again. */
const SOON = 400;
/** In pixels. */
const NEAR = 32;

/**
 * Makes a double tap one tap, on the whole page: the second would press whatever the first has brought under the finger,
 * or undo the first. Controls that are meant to be tapped in quick succession go inside a `data-repeats` element.
 */
export function ignoreSecondTaps(): void {
  let last: { click: MouseEvent; repeats: Element | null } | undefined;
  /** The latest press, unless it was a mouse's. */
  let touch: PointerEvent | undefined;

  /** A mouse's clicks are counted by its owner's settings. A finger's are not, on an iPhone. A key has no `detail`. */
  function isSecond(event: MouseEvent): boolean {
    if (!last || event.detail === 0 || (last.repeats && last.repeats === repeatsAround(event))) return false;
    if (!touch) return event.detail > 1;
    const { timeStamp, clientX, clientY } = last.click;
    const pause = touch.timeStamp - timeStamp;
    // A label clicks its field too, with no new touch.
    return pause > 0 && pause < SOON && Math.hypot(touch.clientX - clientX, touch.clientY - clientY) < NEAR;
  }

  function press(event: PointerEvent): void {
    touch = event.pointerType === 'mouse' ? undefined : event;
  }

  /** The focus stays where the first tap put it. On the same text, a double click still selects a word. */
  function keepFocus(event: MouseEvent): void {
    if (isSecond(event) && event.target !== last?.click.target) event.preventDefault();
  }

  function click(event: MouseEvent): void {
    const ignored = isSecond(event);
    if (ignored) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    if (event.detail > 0) last = { click: event, repeats: ignored ? null : repeatsAround(event) };
  }

  addEventListener('pointerdown', press, true);
  addEventListener('mousedown', keepFocus, true);
  addEventListener('click', click, true);
}

function repeatsAround({ target }: Event): Element | null {
  return target instanceof Element ? target.closest('[data-repeats]') : null;
}
