/** Safari grants a lock only during one of these. A lock also ends whenever its tab is hidden. */
const CHANCES = ['click', 'touchend', 'keydown', 'visibilitychange'];

/** Keeps the display on, where the browser allows it: plain HTTP has no lock. Returns the way to stop. */
export function keepAwake(page: Document, wakeLock: WakeLock | undefined): () => void {
  let held: WakeLockSentinel | undefined;
  let stopped = false;
  const isHeld = () => held?.released === false;

  async function request() {
    if (page.hidden || isHeld()) return;
    const lock = await wakeLock?.request('screen').catch(() => undefined);
    // One tap asks twice.
    if (stopped || isHeld()) await lock?.release();
    else held = lock;
  }

  for (const chance of CHANCES) page.addEventListener(chance, request);
  void request();
  return () => {
    stopped = true;
    for (const chance of CHANCES) page.removeEventListener(chance, request);
    void held?.release();
  };
}
