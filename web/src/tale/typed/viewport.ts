/** Safari lays its keyboard over the page instead of shrinking it: fit the part that can be seen. */
export function aboveKeyboard(element: HTMLElement): (() => void) | undefined {
  const viewport = window.visualViewport;
  if (!viewport) return undefined;
  const fit = (): void => {
    // Zooming shrinks the viewport too, and must not.
    const zoomed = viewport.scale > 1.01;
    element.style.height = zoomed ? '' : `${viewport.height}px`;
    element.style.top = zoomed ? '' : `${viewport.offsetTop}px`;
  };
  const listening = new AbortController();
  for (const event of ['resize', 'scroll'])
    viewport.addEventListener(event, fit, { signal: listening.signal });
  return () => listening.abort();
}
