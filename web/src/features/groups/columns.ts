export type Side = 'left' | 'right';

/** Puts each part, in order, under the column that is shorter so far. The first two head the columns. */
export function sidesFor(heights: number[]): Side[] {
  const filled = { left: 0, right: 0 };
  return heights.map((height, index) => {
    const side = index === 1 || filled.right < filled.left ? 'right' : 'left';
    filled[side] += height;
    return side;
  });
}
