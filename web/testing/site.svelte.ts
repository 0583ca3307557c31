/** For tests of what reads and acts: a real server on this machine, and a component's life without its markup. */
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Window } from 'happy-dom';
import { flushSync } from 'svelte';
import { onTestFinished } from 'vitest';
import { readUnder } from '../src/net/read.svelte';
import { session } from '../src/net/session.svelte';

/** A body with a `code` is a refusal, and `undefined` an answer that is cut short. */
type Answering = (request: string, body: unknown) => object | undefined | Promise<object | undefined>;

/** The page's requests go to it until the test ends. Each is written as `'GET /api/me'`. */
export async function serve(answer: Answering): Promise<{ asked: string[]; reader: string | undefined }> {
  const site = $state({ asked: [] as string[], reader: 'ayşe' as string | undefined });
  const server = createServer(async (request, response) => {
    let sent = '';
    for await (const piece of request) sent += piece;
    const line = `${request.method} ${request.url}`;
    site.asked.push(line);
    const body = await answer(line, sent && JSON.parse(sent));
    if (body) response.writeHead('code' in body ? 400 : 200).end(JSON.stringify(body));
    else response.end('{"half of an ans');
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  const { happyDOM } = window as unknown as Window;
  happyDOM.setURL(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  // Or what the page reads about its player, whom an earlier test may have left, would ask too.
  session.player = null;
  readUnder({ reader: () => site.reader, outage: () => false, hidden: () => false });
  onTestFinished(() => {
    site.reader = undefined;
    happyDOM.setURL('about:blank');
    server.close().closeAllConnections();
  });
  return site;
}

/** Runs `start` as a component's script. `leave` is the component's end, which the test's end is too. */
export function onScreen<T>(start: () => T): [made: T, leave: () => void] {
  let made!: T;
  const leave = $effect.root(() => void (made = start()));
  onTestFinished(leave);
  flushSync();
  return [made, leave];
}

/** It needs no timer, so it works among fake ones. The test's own limit ends it. */
export async function until(condition: () => unknown): Promise<void> {
  let going = true;
  onTestFinished(() => void (going = false));
  while (going && !condition()) await new Promise(setImmediate);
}
