export type Address = Pick<Location, 'pathname' | 'hash'>;

const WITH_ID = /^\/(?:t|e|p|deal)\/[0-9a-f]{16}(?![0-9a-z])/;
const KEY = /^#[0-9a-f]{32}/i;
/** Browsers percent-encode quotation marks, spaces and invisible characters. */
const AFTER_A_LINK = /(?:[^\w/%]|%[0-9a-f]{2})+$/i;

/** An address as it was meant, without the capitals and punctuation that a message gives a link. */
export function tidy({ pathname, hash }: Address): Address {
  const path = pathname.toLowerCase();
  return {
    pathname: WITH_ID.exec(path)?.[0] ?? path.replace(AFTER_A_LINK, ''),
    hash: KEY.exec(hash)?.[0].toLowerCase() ?? hash.replace(AFTER_A_LINK, ''),
  };
}
