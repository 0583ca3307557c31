import { language } from '../i18n';
import { session } from '../net/session.svelte';
import type { Invite, TableUpdate } from '../protocol';
import { route } from '../ui/navigation/router.svelte';

/** A path of this site as others reach it. */
export function publicLink(path: string): string {
  return (session.site?.public_url ?? location.origin).replace(/\/$/, '') + path;
}

/** In two halves, for reading aloud. */
export function spacedCode({ code }: Invite): string {
  return code.replace(/^(\w{4})(?=\w)/, '$1 ');
}

/** The address to share. Its preview is in the language that it names. */
export function tableLink(id: string, key: string): string {
  return publicLink(`/t/${id}?lang=${language.current}${key && `#${key}`}`);
}

/** A spectator is not told a private table's key, but came with it in the address. */
export function linkTo({ table, you }: TableUpdate): string {
  return tableLink(table.id, table.options.private ? (you?.invite?.key ?? route.hash) : '');
}
