import { moving } from '../../ui/motion';

/** Long enough to read a television's page aloud. */
const A_PAGE = 40_000;
const TAKING_OVER = ['wheel', 'pointerdown', 'keydown'];

/** Nobody can scroll a television: a long tale turns its own pages, until someone does. */
export function leafThrough(holder: HTMLElement): () => void {
  const timer = setInterval(() => {
    const sheet = holder.querySelector('section');
    if (!sheet) return;
    const atEnd = sheet.scrollHeight - sheet.scrollTop - sheet.clientHeight < 2;
    sheet.scrollTo({
      top: atEnd ? 0 : sheet.scrollTop + sheet.clientHeight * 0.85,
      behavior: moving(1) ? 'smooth' : 'auto',
    });
  }, A_PAGE);
  const stop = (): void => clearInterval(timer);
  for (const type of TAKING_OVER) holder.addEventListener(type, stop, { once: true, passive: true });
  return stop;
}
