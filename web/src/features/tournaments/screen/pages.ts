/** How the big screen divides its places among columns and pages. */
const FEWEST_ROWS = 7;
const MOST_ROWS = 12;
/** After this many other pages the first comes again, or a crowd would wait minutes to see its leaders. */
const PAGES_BETWEEN_LEADERS = 3;

export interface Grid {
  rows: number;
  columns: number;
}

/** The largest writing that holds every place, or else the smallest. Both shapes are a width over a height. */
export function gridFor(places: number, boardShape: number, lineShape: number): Grid {
  const fitting = (rows: number) => Math.floor((rows * boardShape) / lineShape);
  let rows = Math.max(FEWEST_ROWS, Math.ceil(lineShape / boardShape));
  while (rows < MOST_ROWS && rows * fitting(rows) < places) rows += 1;
  return { rows, columns: Math.max(1, Math.min(fitting(rows), Math.ceil(places / rows))) };
}

export function pageOrder(pages: number): number[] {
  const later = Array.from({ length: pages - 1 }, (_, index) => index + 1);
  const order = later.flatMap((page, index) => (index % PAGES_BETWEEN_LEADERS ? [page] : [0, page]));
  return order.length ? order : [0];
}
