/**
 * An open page outlives an upgrade of its server, but the files that it has yet to load do not.
 * When one is missed and the server has another page, that page is loaded. Seats survive a reload.
 */
export function followUpgrades(): void {
  addEventListener('vite:preloadError', () => void reloadIfUpgraded());
}

/** A server that is down, or the same as before, is left alone: reloading would lose the page, or loop. */
export async function reloadIfUpgraded(): Promise<void> {
  const script = document.querySelector('script[type=module]')?.getAttribute('src');
  const response = await fetch('./', { cache: 'no-store' }).catch(() => undefined);
  if (script && response?.ok && !(await response.text()).includes(script)) location.reload();
}
