import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** `CHROMIUM`, else one on the PATH, else Playwright's own if it is installed. */
export const findChromium = (): string | undefined =>
  process.env.CHROMIUM ??
  onPath('chromium', 'chromium-browser', 'google-chrome') ??
  [chromium.executablePath()].find(existsSync);

export const findFirefox = (): string | undefined => process.env.FIREFOX ?? onPath('firefox-esr', 'firefox');

/** Software gives every machine the same pictures. `ANGLE` names a backend that has a GPU, such as vulkan or metal. */
const drawing = (backend = process.env.ANGLE): string[] =>
  backend
    ? [`--use-angle=${backend}`, '--enable-gpu', '--ignore-gpu-blocklist']
    : ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];

/** The browser reaches nothing but loopback. */
export const launchOptions = (): LaunchOptions => ({
  executablePath: findChromium(),
  args: [
    ...drawing(),
    '--disable-quic',
    '--no-proxy-server',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  ],
});
