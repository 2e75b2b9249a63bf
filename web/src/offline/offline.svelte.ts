// The page's side of the service worker, which is `web/site/service-worker.js`.

import { untrack } from 'svelte';
import { locale } from '../i18n/locale.svelte';

/** `impossible` on plain HTTP, and in some private windows. */
export type Readiness = 'fetching' | 'ready' | 'interrupted' | 'impossible';

/** Has the worker fetch again whatever its cache has lost, and the narrator in the language in use. */
async function isWhole(worker: ServiceWorker): Promise<boolean> {
  const { lang } = locale;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ isWholeIn: lang }, [port2]);
  const { data } = await new Promise<MessageEvent<boolean>>((resolve) => (port1.onmessage = resolve));
  return lang === locale.lang ? data : isWhole(worker);
}

class Offline {
  readiness: Readiness = $state('serviceWorker' in navigator ? 'fetching' : 'impossible');
  /** A new version, fetched whole. */
  waiting: ServiceWorker | null = $state.raw(null);
  /** The new version's worker has taken over, and serves this page its old files until it reloads. */
  isReplaced: boolean = $state(false);

  start(): void {
    if (this.readiness === 'impossible') return;
    let { controller } = navigator.serviceWorker;
    navigator.serviceWorker.addEventListener('controllerchange', () => {
      this.isReplaced ||= controller !== null;
      ({ controller } = navigator.serviceWorker);
    });
    addEventListener('online', () => void this.refresh());
    let { lang } = locale;
    $effect.root(() => {
      $effect.pre(() => {
        if (lang === locale.lang) return;
        ({ lang } = locale);
        this.readiness = 'fetching';
        untrack(() => void this.refresh());
      });
    });
    if (document.readyState === 'complete') void this.refresh();
    else addEventListener('load', () => void this.refresh());
  }

  /** Goes on with what is left to fetch, and looks for a new version. */
  async refresh(): Promise<void> {
    if (this.readiness === 'impossible' || this.isReplaced) return;
    try {
      const registration = await navigator.serviceWorker.register('service-worker.js');
      const follow = (): void => {
        if (registration.installing)
          registration.installing.onstatechange = () => void this.#read(registration);
      };
      registration.onupdatefound = follow;
      follow();
      await this.#read(registration);
      // With no network, the version that is here will do.
      if (registration.active) await registration.update().catch(() => undefined);
    } catch {
      const { controller } = navigator.serviceWorker;
      this.readiness = controller && (await isWhole(controller)) ? 'ready' : 'interrupted';
    }
  }

  /** The worker declines while another tab is open. */
  takeUpdate(): void {
    if (this.isReplaced) location.reload();
    else this.waiting?.postMessage('take-over');
  }

  async #read({ active, installing, waiting }: ServiceWorkerRegistration): Promise<void> {
    if (this.isReplaced) return;
    this.waiting = active && waiting;
    if (active?.state === 'activated') this.readiness = (await isWhole(active)) ? 'ready' : 'interrupted';
    else this.readiness = (active ?? waiting ?? installing) ? 'fetching' : 'interrupted';
  }
}

export const offline = new Offline();
