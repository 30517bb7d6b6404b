import { join } from 'node:path';
import { dataFolder } from '../../launcher/data-folder.ts';
import { startLauncher } from '../../launcher/launcher.ts';
import { readManifest } from '../../launcher/manifest.ts';
import { show } from '../../launcher/serving.ts';
import { Updater } from '../../launcher/update/updater.ts';
import { Workshop } from '../../launcher/update/workshop.ts';
import { BadInput } from '../bad-input.ts';

interface Options {
  port: number;
  open: boolean;
  update?: boolean;
  repository?: string;
  api: string;
}

/** `built` holds the site and the launcher's page. */
export async function launcher(built: string, options: Options): Promise<void> {
  // Left to the updater, a slip would count as a refusal, and even the mended call would have to wait.
  if (!URL.canParse(options.api) || new URL(options.api).protocol !== 'https:')
    throw new BadInput(`--api: "${options.api}" is not an address that begins with https://`);
  const site = join(built, 'web');
  const { repository = readManifest(site).repository } = options;
  if (repository !== undefined && !/^[\w-]+\/\w[\w.-]*$/.test(repository))
    throw new BadInput(`"${repository}" is not a repository; write it as owner/name`);
  const updater = new Updater(new Workshop(dataFolder()), site, { api: options.api.replace(/\/+$/, ''), repository });
  if (options.update) return update(updater);
  const address = await startLauncher(updater, join(built, 'launcher'), options.port);
  console.log(`The launcher is at ${address}\nPress Ctrl+C to stop.`);
  if (options.open) await show(address);
}

async function update(updater: Updater): Promise<void> {
  await updater.check();
  await updater.install();
  const { progress, versions } = updater;
  if (progress.stage === 'unconfigured') throw new BadInput('no repository is configured; give one with --repository');
  if (progress.stage === 'failed') {
    const wait = progress.until ? `. Try again after ${new Date(progress.until).toLocaleTimeString()}` : '';
    console.error(`Nothing was installed: ${progress.detail}${wait}`);
    process.exitCode = 1;
  }
  console.log(`Version ${versions.current().version} is in use.`);
}
