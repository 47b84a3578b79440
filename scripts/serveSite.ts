import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

/** Serves the built site on a free port from a sub-path, as a static host might. */
export async function serveSite() {
  const server = createServer(sirv('dist', { dev: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/site/`,
    close: () => server.close().closeAllConnections(),
  };
}
