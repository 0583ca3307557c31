const KEPT_MS = 60_000;

export function saveFile(name: string, contents: string, type: string): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari asks first, and reads the file only then.
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
