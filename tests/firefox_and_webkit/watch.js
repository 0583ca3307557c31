// Runs before the page does, since WebKit's driver reports no errors. The list outlasts a reload.
{
  const note = (problem) => (sessionStorage.problems = `${sessionStorage.problems ?? ''}${problem}\n`);
  const { error } = console;
  console.error = (...words) => (note(words.join(' ')), error(...words));
  const onError = ({ message, target }) => {
    // This one only says that a size will be reported a frame later.
    if (message?.startsWith('ResizeObserver loop')) return;
    note(message ?? `not loaded: ${target.src ?? target.href}`);
  };
  addEventListener('error', onError, true);
  addEventListener('unhandledrejection', (e) => note(`${e.reason} ${e.reason?.stack}`));
  addEventListener('securitypolicyviolation', (e) => note(`${e.violatedDirective}: ${e.blockedURI}`));
}
