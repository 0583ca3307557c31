export type Address = Pick<Location, 'pathname' | 'hash'>;

const WITH_ID = /^\/(?:t|e|g|p|deal)\/[0-9a-f]{16}(?![0-9a-z])/;
const KEY = /^#[0-9a-f]{32}/i;
/** Browsers percent-encode quotation marks, spaces and invisible characters. */
const AFTER_A_LINK = /(?:[^\w/%]|%[0-9a-f]{2})+$/i;

/** An address as it was meant, without the capitals and punctuation that a message gives a link. */
export function tidy({ pathname, hash }: Address): Address {
  // Some mail programs encode a link's #.
  const [path, encoded] = pathname.toLowerCase().split('%23');
  const fragment = hash || (encoded ? `#${encoded}` : '');
  return {
    pathname: WITH_ID.exec(path)?.[0] ?? path.replace(AFTER_A_LINK, ''),
    hash: KEY.exec(fragment)?.[0].toLowerCase() ?? fragment.replace(AFTER_A_LINK, ''),
  };
}
