const KEPT_MS = 60_000;
/** Android's WebView, and the apps that show pages in a view of their own on an iPhone. */
const WITHIN_AN_APP =
  /; wv\)|Instagram|FBAN|FBAV|FB_IAB|Barcelona|Line\/|Snapchat|musical_ly|LinkedInApp|MicroMessenger/;

/** A browser within an app drops a file that the page has made, and no event says so. */
export const savesFiles = (agent = navigator.userAgent): boolean => !WITHIN_AN_APP.test(agent);

export function saveFile(name: string, contents: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari asks first, and reads the file only then.
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
