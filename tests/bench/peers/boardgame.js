// The table on boardgame.io, which keeps it in memory.
import { createRequire } from 'node:module';
import { cycle, newTable } from './table.js';

const require = createRequire(import.meta.url);

const game = {
  name: 'cards',
  setup: newTable,
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  playerView: ({ G, playerID }) => ({
    version: G.version,
    last: G.last,
    deadline: G.deadline,
    scores: G.scores,
    pile: G.pile.length,
    stock: G.stock.length,
    hand: G.hands ? G.hands[playerID] : G.hand,
  }),
  moves: {
    play: {
      client: false,
      move({ G, playerID }, card) {
        const hand = G.hands[playerID];
        const at = hand.indexOf(card);
        if (at < 0) return 'INVALID_MOVE';
        hand[at] = cycle(G, card);
        G.last = card;
        G.version++;
        G.deadline++;
        G.scores[playerID % 2]++;
      },
    },
  },
};

export const boardgame = {
  async serve(port) {
    const { Server, Origins } = require('boardgame.io/server');
    await Server({ games: [game], origins: [Origins.LOCALHOST] }).run({ port: { port, host: '127.0.0.1' } });
  },

  async sit(port, table, seat, onUpdate) {
    const { Client } = require('boardgame.io/client');
    const { SocketIO } = require('boardgame.io/multiplayer');
    const multiplayer = SocketIO({
      server: `127.0.0.1:${port}`,
      socketOpts: { transports: ['websocket'], forceNew: true },
    });
    const client = Client({
      game,
      numPlayers: 4,
      matchID: `t${table.id}`,
      playerID: `${seat}`,
      debug: false,
      multiplayer,
    });
    client.subscribe((state) => state && onUpdate(state.G.version, state.G.hand));
    client.start();
    return (card) => client.moves.play(card);
  },
};
