// The site's build, which `scripts/site` runs. The binary's build needs none of this.

import { mergeConfig } from 'vite';
import { browserHost } from './tools/site/host.js';
import client from './vite.config.ts';

export default mergeConfig(client, {
  plugins: [browserHost()],
  build: { rolldownOptions: { checks: { pluginTimings: false } } },
});
