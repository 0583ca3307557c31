/** Set only in the copy of the page that the service worker keeps, which may be older than the site. */
export const keptBuild = document.querySelector<HTMLMetaElement>('meta[name=kept-build]')?.content;
