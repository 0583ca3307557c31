// A browser may refuse storage altogether; the page then works without a memory.

export function recall<T>(key: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(`pisti.${key}`) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(`pisti.${key}`, JSON.stringify(value));
  } catch {
    return;
  }
}
