import { MODULES } from 'virtual:site';
import { siteFile } from '../net/host';
import { PREFIX, recall } from '../storage';
import type { Ask, FromWorker, Module, Start, Tell, ToWorker } from './messages';
// Inline, since a page that is a local file may not load a worker's script.
import HostWorker from './worker?worker&inline';

export interface Running {
  ask(ask: Ask): void;
  end(): void;
}

async function download(module: Module): Promise<Blob | undefined> {
  const response = await siteFile(MODULES[module]);
  return response.ok ? response.blob() : undefined;
}

/** Makes the worker. Only the tab that is the host has one. */
export function spawn(hear: (tell: Tell) => void, stopped: () => void): Running {
  const worker = new HostWorker();
  const post = (message: ToWorker): void => worker.postMessage(message);
  worker.onmessage = async ({ data }: MessageEvent<FromWorker>) => {
    if (data.type === 'stopped') stopped();
    else if (data.type !== 'load') hear(data);
    else
      post({
        type: 'module',
        module: data.module,
        gzipped: await download(data.module).catch(() => undefined),
      });
  };
  const forTests = recall<Pick<Start, 'seed' | 'pace'>>('test', {});
  post({ ...forTests, type: 'start', database: `${PREFIX}host` });
  return {
    ask: post,
    end() {
      worker.onmessage = null;
      worker.terminate();
    },
  };
}
