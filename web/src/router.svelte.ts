export const route = $state({ path: location.pathname, hash: location.hash.slice(1) });

function readAddress(): void {
  route.path = location.pathname;
  route.hash = location.hash.slice(1);
}

export function navigate(path: string, { replace = false } = {}): void {
  if (path === location.pathname + location.hash) return;
  if (replace) history.replaceState(history.state, '', path);
  else history.pushState({ cameFrom: location.pathname }, '', path);
  if (location.pathname !== route.path) scrollTo(0, 0);
  readAddress();
}

/** Leaves this page for the lobby, so that Back leads neither here again nor to a second lobby. */
export function returnToLobby(): void {
  if (history.state?.cameFrom !== '/') return navigate('/', { replace: true });
  // Going back takes a moment, in which a second press would go back too far.
  if (route.path !== '/') history.back();
  route.path = '/';
}

addEventListener('popstate', readAddress);

// A plain <a href="/games"> is followed without loading the page again.
addEventListener('click', (event) => {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute('download')) return;
  if (link.origin !== location.origin || link.pathname === route.path || /^\/api\/|\./.test(link.pathname))
    return;
  event.preventDefault();
  navigate(link.pathname + link.hash);
});
