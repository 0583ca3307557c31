const ROWS_A_FRAME = 8;

/** How many of a list's rows to draw by now. Hundreds in one frame would freeze a phone for seconds. */
export function gradually(total: () => number, first = ROWS_A_FRAME): { readonly rows: number } {
  const drawn = $state({ rows: first });
  $effect(() => {
    if (drawn.rows >= total()) return;
    // The first callback comes before the rows so far are painted.
    let frame = requestAnimationFrame(
      () => (frame = requestAnimationFrame(() => (drawn.rows += ROWS_A_FRAME))),
    );
    return () => cancelAnimationFrame(frame);
  });
  return drawn;
}
