/** Keeps the display on, where the browser allows it. Returns the way to stop. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // A lock ends whenever its tab is hidden. Plain HTTP has none, and a low battery may refuse one.
  const request = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  };
  document.addEventListener('visibilitychange', request);
  request();
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((held) => held?.release());
  };
}
