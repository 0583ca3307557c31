export { language, languageNames, messages, type Language } from './language.svelte';
