// The same four-seat card table on each peer. A move is checked, swaps one card and reaches all four seats,
// each with its own hand only.

const PACK = [...'SHDC'].flatMap((suit) => [...'A23456789TJQK'].map((rank) => rank + suit));
export const SEATS = [0, 1, 2, 3];

export const newTable = () => ({
  version: 0,
  last: '--',
  deadline: 1.8e12,
  scores: [0, 0],
  pile: PACK.slice(16, 20),
  stock: PACK.slice(20),
  hands: SEATS.map((seat) => PACK.slice(seat * 4, seat * 4 + 4)),
});

/** Takes a card and gives another, so that a game never ends. */
export function cycle(table, card) {
  const drawn = table.stock.shift();
  table.pile.push(card);
  table.stock.push(table.pile.shift());
  return drawn;
}
