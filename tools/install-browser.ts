// Makes sure that a browser is there for the tests: `chromium`, or `firefox`.

import { execSync } from 'node:child_process';
import { findChromium, findFirefox, onPath } from './browser/browsers.ts';

const run = (command: string) => execSync(command, { stdio: 'inherit' });

function installDebianPackage(name: string): boolean {
  // Ubuntu has apt too, but its browsers are snaps, which a test cannot drive.
  if (process.getuid?.() !== 0 || !onPath('apt-get') || !execSync('cat /etc/os-release').includes('\nID=debian'))
    return false;
  run(`apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends ${name}`);
  return true;
}

if (process.argv[2] === 'chromium') {
  if (!findChromium() && !installDebianPackage('chromium')) run('npx playwright install chromium');
} else if (!findFirefox() && !installDebianPackage('firefox-esr')) {
  console.error('Firefox was not found. Install it, and put it on the PATH or give its path in FIREFOX.');
  process.exitCode = 1;
}
