import '@fontsource/alegreya/latin-400.css';
import '@fontsource/alegreya/latin-700.css';
import './ui/tokens.css';
import './ui/base.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { HAS_SERVER, IS_ONE_FILE } from './build';
import { transport } from './net/transport';
import { followUpgrades } from './net/upgrade';
import { offline } from './offline/offline.svelte';
import { isArriving } from './secure/arriving';
import { showPicturesWith } from './ui/art';
import { ignoreSecondTaps } from './ui/second-tap';

showPicturesWith(transport.picture);
ignoreSecondTaps();
followUpgrades();
if (!HAS_SERVER && !IS_ONE_FILE) offline.start();
const start = (): unknown => mount(App, { target: document.body });
if (isArriving()) {
  void import('./pages/arrive').then(
    async ({ arrive }) => ((await arrive()) ? location.reload() : start()),
    start,
  );
} else start();
