import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { narrator } from './tools/narrator/plugin.js';

export default defineConfig({
  plugins: [svelte({ configFile: false }), narrator()],
  test: { include: ['src/**/*.test.ts', 'tools/**/*.test.js'] },
});
