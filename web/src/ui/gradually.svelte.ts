const ROWS_A_FRAME = 8;

/** How many of a list's rows to draw by now. Hundreds in one frame would freeze a phone for seconds. */
export function gradually(total: () => number): { readonly rows: number } {
  const drawn = $state({ rows: ROWS_A_FRAME });
  $effect(() => {
    if (drawn.rows >= total()) return;
    const frame = requestAnimationFrame(() => (drawn.rows += ROWS_A_FRAME));
    return () => cancelAnimationFrame(frame);
  });
  return drawn;
}
