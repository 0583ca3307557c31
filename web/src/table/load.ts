export const loadTable = () => import('./TablePage.svelte');
