// measure.js PEER: 100 tables of four sockets, each moving as soon as all four saw the last move.
// It starts itself again, as measure.js PEER PORT, to be the server whose CPU time is counted.
import { fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { boardgame } from './boardgame.js';
import { colyseus } from './colyseus.js';
import { SEATS } from './table.js';

// A peer has serve(port), and sit(port, table, seat, onUpdate), which returns the seat's send(card, version).
// Each loads its packages only when called, so that no process carries another peer's.
const PEERS = {
  'boardgame.io': boardgame,
  colyseus: colyseus({ stored: false }),
  'colyseus+redis': colyseus({ stored: true }),
};
const TABLES = 100;
const WARM_UP_SECONDS = 3;
const MEASURED_SECONDS = 5;
const GIVE_UP_SECONDS = 60;

const [name, servePort] = process.argv.slice(2);
const peer = PEERS[name];
let moves = 0;

async function serve(port) {
  await peer.serve(port);
  process.on('message', () => process.send(process.cpuUsage()));
  process.on('disconnect', () => process.exit());
  process.send('ready');
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Returns a function that reads Redis's CPU time, in microseconds. */
function startRedis() {
  const folder = mkdtempSync(`${tmpdir()}/peer-`);
  process.env.REDIS_SOCKET = `${folder}/socket`;
  const place = ['--port', '0', '--unixsocket', process.env.REDIS_SOCKET, '--dir', folder];
  const durability = ['--appendonly', 'yes', '--appendfsync', 'always', '--save', ''];
  const redis = spawn('redis-server', [...place, ...durability], { stdio: 'ignore' });
  process.on('exit', () => {
    redis.kill('SIGKILL');
    rmSync(folder, { recursive: true });
  });
  return () => readFileSync(`/proc/${redis.pid}/schedstat`, 'utf8').split(' ')[0] / 1000;
}

/** Returns a function that asks the server for its CPU time, in microseconds. */
async function startServer(port) {
  const server = fork(import.meta.filename, [name, port], { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  process.prependListener('exit', () => server.kill('SIGKILL'));
  await once(server, 'message');
  return async () => {
    server.send('cpu');
    const [usage] = await once(server, 'message');
    return usage.user + usage.system;
  };
}

function move(table) {
  const seat = table.version % SEATS.length;
  table.send[seat](table.hands[seat][0], table.version);
}

async function seatTable(port, id) {
  const table = { id, version: 0, seen: SEATS.map(() => -1), hands: [], send: [] };
  for (const seat of SEATS) {
    table.send[seat] = await peer.sit(port, table, seat, (version, hand) => {
      table.seen[seat] = version;
      table.hands[seat] = hand;
      if (table.seen.every((seen) => seen === table.version + 1)) {
        table.version++;
        moves++;
        setImmediate(move, table);
      }
    });
    while (table.seen[seat] < 0) await sleep(2);
  }
  return table;
}

async function measure() {
  const port = await freePort();
  const redisMicros = name.endsWith('+redis') ? startRedis() : () => 0;
  const serverMicros = await startServer(port);
  const cpuMicros = async () => (await serverMicros()) + redisMicros();

  const tables = await Promise.all(Array.from({ length: TABLES }, (_, id) => seatTable(port, id)));
  tables.forEach(move);
  await sleep(WARM_UP_SECONDS * 1000);

  const cpuBefore = await cpuMicros();
  const movesBefore = moves;
  await sleep(MEASURED_SECONDS * 1000);
  const cpu = (await cpuMicros()) - cpuBefore;
  const counted = moves - movesBefore;
  return {
    peer: name,
    cpu_us_per_move: Math.round(cpu / counted),
    moves_per_s: Math.round(counted / MEASURED_SECONDS),
  };
}

setTimeout(() => process.exit(1), GIVE_UP_SECONDS * 1000);
if (servePort) {
  await serve(+servePort);
} else {
  console.log(JSON.stringify(await measure()));
  process.exit();
}
