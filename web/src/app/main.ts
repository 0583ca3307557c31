import { mount } from 'svelte';
import { loadFirstTexts } from '../i18n/loading';
import { connect } from '../net/session.svelte';
import App from './App.svelte';
import './early';
import { keepForOffline } from './offline/keep.svelte';
import '../ui/theme/theme.css';

const mounted = loadFirstTexts().then(() => {
  document.getElementById('late')?.remove();
  mount(App, { target: document.body });
  if (import.meta.env.PROD) keepForOffline();
});
connect(mounted);
