import { mount } from 'svelte';
import App from './App.svelte';
import { useVisitorsLanguage } from './i18n';
import { keepForOffline } from './offline/keep';
import './theme.css';

useVisitorsLanguage();
document.getElementById('late')?.remove();
mount(App, { target: document.body });
if (import.meta.env.PROD) keepForOffline();
