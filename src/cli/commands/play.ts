import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import open from 'open';
import sirv from 'sirv';
import { BadInput } from '../bad-input.ts';

const LOOPBACK = '127.0.0.1';

export async function play(site: string, options: { port: number; open: boolean }): Promise<void> {
  // `dev` looks at the disk on each request, so that a rebuild does not need a restart.
  const serveFile = sirv(site, { dev: true, etag: true });
  const server = createServer((request, response) => {
    const game = /^\/(ascent|ashfall)(\?.*)?$/.exec(request.url ?? '');
    // Pages link relatively, which needs the slash.
    if (game) response.writeHead(301, { location: `/${game[1]}/${game[2] ?? ''}` }).end();
    else serveFile(request, response);
  });
  try {
    await once(server.listen(options.port, LOOPBACK), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'it is in use, perhaps by these games already' : message;
    throw new BadInput(`port ${options.port}: ${cause}; choose another with --port`);
  }
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  console.log(`Ashfall and Ascent are at ${address}\nPress Ctrl+C to stop.`);
  // With no browser to open, the printed address still serves.
  if (options.open) await open(address).catch(() => console.error('Open that address in a browser.'));
}
