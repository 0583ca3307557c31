import { mount } from 'svelte';
import { textsReady } from '../i18n/loading';
import App from './App.svelte';
import { keepForOffline } from './offline/keep.svelte';
import '../ui/theme/theme.css';

textsReady.then(() => {
  document.getElementById('late')?.remove();
  mount(App, { target: document.body });
  if (import.meta.env.PROD) keepForOffline();
});
