import { createContext, type Snippet } from 'svelte';

/** What the app must keep in sight. A dialog makes the page inert, so the top one shows it. */
export const [getBanners, setBanners] = createContext<Snippet<[leadsBack: boolean]>>();
