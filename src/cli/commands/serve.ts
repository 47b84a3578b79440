import { isIPv6, type AddressInfo } from 'node:net';
import { CLASS_PARAMETER, isLoopback } from '../../game/link/hosts';
import { cli } from '../../messages/en/cli';
import { DEFAULT_PORT, OWN_HOST } from '../io/addresses';
import { EXIT, UsageError, wholeOption, type Command } from '../io/command';
import { outwardAddresses, realNetwork, type Network } from '../io/network';

const EVERY_HOST = ['0.0.0.0', '::'];

const urlOf = (host: string, port: number): URL =>
  new URL(`http://${isIPv6(host) ? `[${host}]` : host}:${port}/`);

function readHost(typed: string): string {
  const host = typed.replace(/^\[(.*)\]$/, '$1');
  const fits = isIPv6(host)
    ? URL.canParse(`http://[${host}]`)
    : /^[\w.-]+$/.test(host) && URL.canParse(`http://${host}`);
  if (!fits) throw new UsageError(cli.serve.badHost);
  return host;
}

async function open(network: Network, port: number, host: string) {
  try {
    return await network.listen(port, host);
  } catch (thrown) {
    const { code, syscall } = thrown as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') throw new UsageError(cli.serve.portBusy(port));
    if (code === 'EADDRNOTAVAIL' || code === 'EAFNOSUPPORT' || syscall === 'getaddrinfo')
      throw new UsageError(cli.serve.notOurs(host));
    throw new UsageError(cli.serve.portRefused(port));
  }
}

/** Serves the class, and 127.0.0.1 too, where the teacher's mazes are kept. Gives what to print. */
async function serveClass(network: Network, wantedPort: number, host: string, colour: boolean) {
  const server = await open(network, wantedPort, host);
  const { address: bound, port } = server.address() as AddressInfo;
  const isEverywhere = EVERY_HOST.includes(bound);
  const outward = isEverywhere ? outwardAddresses(network) : [];
  const own = urlOf(OWN_HOST, port);
  if (isEverywhere && outward.length === 0) return [cli.serve.at(own.href), cli.serve.noNetwork];

  const { href, hostname } = urlOf(outward.at(0)?.address ?? host, port);
  const { drawQrCode } = await import('../io/drawQrCode');
  const lines = [cli.serve.at(href), '', drawQrCode(href, colour), ''];
  if (!isEverywhere && isLoopback(urlOf(bound, port).hostname))
    return [...lines, cli.serve.loopbackOnly];
  if (!isEverywhere) {
    await open(network, port, OWN_HOST).catch((thrown: unknown) => {
      server.close();
      throw thrown;
    });
  }
  return [
    ...lines,
    cli.serve.forClass,
    cli.serve.forTeacher(`${own.href}?${CLASS_PARAMETER}=${hostname}`),
    ...outward.slice(1).map(({ address, adapter }) => cli.serve.alsoOn(address, adapter)),
  ];
}

async function serveSelf(network: Network, port: number) {
  const server = await open(network, port, OWN_HOST);
  return [cli.serve.at(urlOf(OWN_HOST, (server.address() as AddressInfo).port).href)];
}

export const serve: Command = {
  help: cli.serve.help(DEFAULT_PORT),
  mazes: 'none',
  options: { port: { type: 'string' }, host: { type: 'string' } },
  whenBare: new Map([['--host', EVERY_HOST[0]]]),
  async run(_, options, terminal) {
    const port = wholeOption(options, 'port', DEFAULT_PORT, 65_535);
    const lines = await (options.host === undefined
      ? serveSelf(realNetwork, port)
      : serveClass(realNetwork, port, readHost(String(options.host)), terminal.colour));
    terminal.out(`${[...lines, cli.serve.howToStop].join('\n')}\n`);
    return EXIT.fine;
  },
};
