import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

/** Serves the built site on a free port from a sub-path, as a static host might. */
export async function serveSite() {
  let serve = sirv('dist', { dev: true });
  const server = createServer((request, response) => serve(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/site/`,
    /** Puts the `site` in this folder in its place. The old files are gone. */
    deploy: (folder: string) => void (serve = sirv(folder, { dev: true })),
    close: () => server.close().closeAllConnections(),
  };
}
