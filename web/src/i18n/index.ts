export { language, speak } from './language.svelte';
export { languageNames, LANGUAGES, type Language } from './languages';
