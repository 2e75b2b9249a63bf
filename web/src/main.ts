import './secure/arrive';
import '@fontsource/alegreya/latin-400.css';
import '@fontsource/alegreya/latin-700.css';
import './ui/tokens.css';
import './ui/base.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { followUpgrades } from './net/upgrade';

followUpgrades();
mount(App, { target: document.body });
