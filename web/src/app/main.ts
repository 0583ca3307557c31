import { mount } from 'svelte';
import { useVisitorsLanguage } from '../i18n';
import App from './App.svelte';
import { keepForOffline } from './offline/keep';
import '../ui/theme/theme.css';

useVisitorsLanguage();
document.getElementById('late')?.remove();
mount(App, { target: document.body });
if (import.meta.env.PROD) keepForOffline();
