// The table on Colyseus. If `stored`, each move is written to Redis, with fsync, before anyone is shown it.
import { cycle, newTable } from './table.js';

export const colyseus = ({ stored }) => ({
  async serve(port) {
    const redis =
      stored && new (await import('ioredis')).Redis(process.env.REDIS_SOCKET, { enableAutoPipelining: true });
    const { Server, Room } = await import('@colyseus/core');
    const { WebSocketTransport } = await import('@colyseus/ws-transport');
    const { schema, t, StateView } = await import('@colyseus/schema');
    const Seat = schema({ hand: t.array('string').view() }, 'Seat');
    const State = schema(
      {
        version: t.number(),
        last: t.string(),
        deadline: t.float64(),
        scores: t.array('number'),
        seats: t.array(Seat),
      },
      'State',
    );

    class Table extends Room {
      maxClients = 4;

      onCreate() {
        const table = newTable();
        const state = Object.assign(new State(), { version: 0, last: '--', deadline: table.deadline });
        state.scores.push(0, 0);
        for (const cards of table.hands) {
          state.seats.push(new Seat());
          state.seats.at(-1).hand.push(...cards);
        }
        this.state = state;
        this.patchRate = null; // Sends each move at once instead of every 50 ms.
        this.onMessage('play', async ({ userData: seat }, { card, version }) => {
          const hand = state.seats[seat].hand;
          const at = hand.indexOf(card);
          if (version !== state.version || version % 4 !== seat || at < 0) return;
          hand[at] = cycle(table, card);
          state.last = card;
          state.version++;
          state.deadline++;
          state.scores[seat % 2]++;
          if (redis) await redis.set(this.roomId, JSON.stringify(table));
          this.broadcastPatch();
        });
      }

      onJoin(client, { seat }) {
        client.userData = seat;
        client.view = new StateView();
        client.view.add(this.state.seats[seat]);
      }
    }

    const server = new Server({ transport: new WebSocketTransport(), greet: false });
    server.define('table', Table);
    await server.listen(port, '127.0.0.1');
  },

  async sit(port, table, seat, onUpdate) {
    const client = new (await import('@colyseus/sdk')).Client(`http://127.0.0.1:${port}`);
    const room = await (seat ? client.joinById(table.room, { seat }) : client.create('table', { seat }));
    table.room = room.roomId;
    room.onStateChange((state) => onUpdate(state.version, state.seats[seat].hand));
    return (card, version) => room.send('play', { card, version });
  },
});
