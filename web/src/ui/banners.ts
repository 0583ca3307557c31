import type { Snippet } from 'svelte';

type Banners = Snippet<[leadsBack: boolean]>;

// Not a context, which a sheet that is mounted apart from the app would lack.
let banners: Banners | undefined;

/** What the app must keep in sight. A dialog makes the page inert, so the top one shows it. */
export const setBanners = (snippet: Banners): void => void (banners = snippet);
export const getBanners = (): Banners => banners!;
