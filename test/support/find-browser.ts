import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
];

function installedBrowser(): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, ...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path));
}

function install(): void {
  const run = (command: string, ...args: string[]) =>
    execFileSync(command, args, { stdio: 'inherit', shell: process.platform === 'win32' });
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    run('apt-get', 'update');
    run('apt-get', 'install', '--yes', '--no-install-recommends', 'chromium', 'fonts-noto-cjk');
  } else {
    run('npx', 'playwright', 'install', 'chromium');
  }
}

/** The path of a Chrome or Chromium to test in, installing one if the machine has none. */
export function findBrowser(): string {
  const chosen = process.env.CHROME_BIN;
  if (chosen && !existsSync(chosen))
    throw new Error(`CHROME_BIN is ${chosen}, which does not exist.`);
  if (!chosen && !installedBrowser()) install();
  const path = chosen || installedBrowser();
  if (!path) throw new Error('No Chrome or Chromium was found. Install one and set CHROME_BIN.');
  return path;
}
