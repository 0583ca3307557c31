/** How many of a list's rows to draw by now. Hundreds in one frame would freeze a phone for seconds. */
export function gradually(total: () => number, rowsAFrame = 8): { readonly rows: number } {
  const drawn = $state({ rows: rowsAFrame });
  $effect(() => {
    if (drawn.rows >= total()) return;
    // Two frames, since the first may be the one that paints the present rows.
    let frame = requestAnimationFrame(
      () => (frame = requestAnimationFrame(() => (drawn.rows += rowsAFrame))),
    );
    return () => cancelAnimationFrame(frame);
  });
  return drawn;
}
