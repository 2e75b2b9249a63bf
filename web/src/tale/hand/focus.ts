/** Where a player at a keyboard goes on from, the best first. The field is always there in a typed game. */
const HOMES = ['textarea:not([readonly])', '.hand-area li button', '.hand-area button', 'textarea'];

function isUsable(control: Element): boolean {
  const isShown = control.getClientRects().length > 0 && getComputedStyle(control).visibility === 'visible';
  return isShown && !control.matches(':disabled');
}

/**
 * For a player's screen. When the control that has a keyboard's focus goes, as a vote's buttons do, the focus goes back
 * to the game and not to the top of the page. The first Tab goes there too.
 */
export function keepFocusInPlay(screen: HTMLElement): () => void {
  let focused: Element | undefined;
  let byKey = false;
  let frame = 0;

  function goHome(): boolean {
    const home = HOMES.flatMap((homes) => [...screen.querySelectorAll<HTMLElement>(homes)]).find(isUsable);
    home?.focus({ preventScroll: true });
    return document.activeElement === home;
  }

  function mend(): void {
    const { activeElement, body } = document;
    if (focused && !isUsable(focused) && (activeElement === body || activeElement === focused)) goHome();
  }

  function press(event: KeyboardEvent): void {
    byKey = true;
    const isFirstTab = event.key === 'Tab' && !event.shiftKey && !focused && event.target === document.body;
    if (isFirstTab && goHome()) event.preventDefault();
  }

  // A frame later, so that a component that moves the focus itself has done so.
  const observer = new MutationObserver(() => {
    cancelAnimationFrame(frame);
    if (byKey) frame = requestAnimationFrame(mend);
  });
  observer.observe(screen, { subtree: true, childList: true, attributeFilter: ['disabled', 'class'] });
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  addEventListener('keydown', press, options);
  addEventListener('pointerdown', () => (byKey = false), options);
  addEventListener('focusin', () => (focused = document.activeElement ?? undefined), options);
  return () => {
    stop.abort();
    observer.disconnect();
    cancelAnimationFrame(frame);
  };
}
