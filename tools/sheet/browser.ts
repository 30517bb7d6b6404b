import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { bakeBody, bakeSurfaces } from '../../bake/art.ts';
import type { Order } from './sheets.ts';

/** Nothing listens here: each request is answered from memory or from `.baked/`. */
const ORIGIN = 'http://localhost/';

async function bundlePage(): Promise<Map<string, string | Uint8Array>> {
  const built = await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      minify: false,
      modulePreload: false,
      rolldownOptions: { input: join(import.meta.dirname, 'page.ts'), output: { entryFileNames: 'page.js' } },
    },
  });
  const files = 'output' in built ? built.output : [];
  return new Map(files.map((file) => [file.fileName, file.type === 'chunk' ? file.code : file.source]));
}

/** Bakes what an order needs, and loads the page that can fill it with `window.makeSheets`. */
export async function openStudio(page: Page, { bodies }: Pick<Order, 'bodies'>): Promise<void> {
  await bakeSurfaces();
  for (const name of bodies) {
    const path = await bakeBody(name);
    await page.route(`${ORIGIN}${name}.glb`, (route) => route.fulfill({ path }));
  }
  for (const [name, content] of await bundlePage()) {
    const body = Buffer.from(content);
    await page.route(ORIGIN + name, (route) => route.fulfill({ body, contentType: 'text/javascript' }));
  }
  const html = '<script type="module" src="page.js"></script>';
  await page.route(ORIGIN, (route) => route.fulfill({ body: html, contentType: 'text/html' }));
  await page.goto(ORIGIN);
}
