/**
 * The address, and the only writer of the browser's history. Each open layer has one entry on top of its
 * page's, so that Back closes it. The page changes at once; the history follows, since going back takes a moment.
 */
import { tick } from 'svelte';
import { type Address, tidy } from './address';
import { closeLayers, layerCount } from './layers.svelte';
import { enter, newPlace, notePlace, type Place, placeOf } from './places.svelte';

function tidyLocation(): void {
  const { pathname, hash } = tidy(location);
  if (pathname !== location.pathname || hash !== location.hash)
    history.replaceState(history.state, '', location.origin + pathname + location.search + hash);
}

/** The place of the entry that the browser is on. */
function placeHere(): Place {
  const found = placeOf(history.state?.place) ?? newPlace(location.pathname + location.hash);
  if (found.key !== history.state?.place) history.replaceState({ ...history.state, place: found.key }, '');
  return found;
}

tidyLocation();
history.scrollRestoration = 'manual';
let place = placeHere();
enter(place);

export const route = $state({ path: location.pathname, hash: location.hash.slice(1) });

/** Changes of page, which wait until the layers' entries are out of the way. */
const moves: (() => void)[] = [];
let goingBack = false;

const layerEntries = (): number => history.state?.layers ?? 0;

function isShown({ pathname, hash }: Address): boolean {
  return pathname === route.path && hash.slice(1) === route.hash;
}

function parse(path: string): Address {
  const [pathname, hash = ''] = path.split(/(#.*)/);
  return { pathname, hash };
}

function show({ pathname, hash }: Address, next: Place): void {
  enter((place = next));
  route.path = pathname;
  route.hash = hash.slice(1);
}

function goBack(entries: number): void {
  goingBack = true;
  history.go(-entries);
}

function updateHistory(): void {
  while (!goingBack) {
    const surplus = layerEntries() - (moves.length ? 0 : layerCount());
    if (surplus > 0) goBack(surplus);
    else if (surplus < 0) history.pushState({ ...history.state, layers: layerEntries() + 1 }, '');
    else if (moves.length) moves.shift()?.();
    else return;
  }
}

/** After the page is drawn, when the layers that are going have gone. */
const updateHistorySoon = (): void => void tick().then(updateHistory);

export function navigate(path: string, { replace = false } = {}): void {
  const address = parse(path);
  if (isShown(address)) return;
  const anotherPage = address.pathname !== route.path;
  const next = replace && !anotherPage ? place : newPlace(path, replace ? place.from : place.key);
  next.address = path;
  show(address, next);
  moves.push(() => {
    history[replace ? 'replaceState' : 'pushState']({ place: next.key }, '', path);
    if (anotherPage) scrollTo(0, 0);
  });
  updateHistorySoon();
}

/** Leaves this page for another, so that Back leads neither here again nor to that one a second time. */
export function returnTo(path: string): void {
  if (route.path === path) return;
  const before = placeOf(place.from);
  if (!before || parse(before.address).pathname !== path) return navigate(path, { replace: true });
  show(parse(before.address), before);
  moves.push(() => goBack(1));
  updateHistorySoon();
}

export const returnToLobby = (): void => returnTo('/');

addEventListener('popstate', () => {
  tidyLocation();
  if (!goingBack && isShown(location)) closeLayers(layerEntries());
  goingBack = false;
  if (!moves.length) show(location, placeHere());
  updateHistorySoon();
});

// A phone may drop a hidden tab without another word. A reload hides the page too.
document.addEventListener('visibilitychange', () => document.hidden && notePlace());

// This also steps off a layer's entry after a reload.
$effect.root(() => {
  $effect(() => {
    layerCount();
    updateHistorySoon();
  });
});

// A plain <a href="/games"> is followed without loading the page again.
addEventListener('click', (event) => {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute('download')) return;
  if (link.origin !== location.origin || /^\/api\/|\./.test(link.pathname)) return;
  event.preventDefault();
  navigate(link.pathname + link.hash);
});
