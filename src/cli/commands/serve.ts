import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { EXIT, UsageError, wholeOption, type Command } from '../command';

const HOST = '127.0.0.1';
/** Fixed, because a browser keeps each address's saved mazes apart. */
export const DEFAULT_PORT = 8765;

export const addressOf = (port: number): string => `http://${HOST}:${port}/`;

export const serve: Command = {
  usage: '[--port N]',
  summary: `serve the game and editor on this computer (port ${DEFAULT_PORT})`,
  mazes: 'none',
  options: { port: { type: 'string' } },
  async run(_, options, terminal) {
    const port = wholeOption(options, 'port', DEFAULT_PORT, 65_535);
    const [{ createServer }, { default: sirv }] = await Promise.all([
      import('node:http'),
      import('sirv'),
    ]);
    const site = fileURLToPath(new URL('../site', import.meta.url));
    const server = createServer(sirv(site, { dev: true, etag: true })).listen(port, HOST);
    try {
      await once(server, 'listening');
    } catch (thrown) {
      const busy = (thrown as NodeJS.ErrnoException).code === 'EADDRINUSE';
      throw new UsageError(
        `Port ${port} ${busy ? 'is in use' : 'cannot be opened'}. Choose another with --port.`,
      );
    }
    terminal.out(
      `Mazemunch is at ${addressOf((server.address() as AddressInfo).port)}\nPress Ctrl+C to stop.\n`,
    );
    return EXIT.fine;
  },
};
