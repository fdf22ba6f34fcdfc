import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { text } from 'node:stream/consumers';

/** A host's environment has none of what the test runner and an enclosing git hook have set. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(NODE_ENV|MODE|DEV|PROD|SSR|TEST|BASE_URL|VITEST.*|GIT_(DIR|INDEX_FILE))$/.test(name),
    ),
  ),
  NO_COLOR: '1',
  NEXT_TELEMETRY_DISABLED: '1',
  // Next would otherwise ask a registry about a lockfile that lacks other platforms' binaries.
  NEXT_IGNORE_INCORRECT_LOCKFILE: '1',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
  npm_config_prefer_offline: 'true',
};

const launch = (cwd: string, command: string, args: string[]) =>
  spawn(command, args, {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
    shell: command === 'npm' && process.platform === 'win32',
  });

/** What a command prints. If it fails, the error holds all of its output. */
export async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  const child = launch(cwd, command, args);
  const [output, errors, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  if (code !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${output}\n${errors}`);
  return output;
}

/** Runs a server's Node script for as long as `visit` takes, and gives what it printed as errors. */
export async function whileServing(
  cwd: string,
  args: string[],
  visit: (url: string) => Promise<void>,
): Promise<string> {
  const child = launch(cwd, process.execPath, args);
  const exited = once(child, 'exit');
  let [output, errors] = ['', ''];
  child.stderr.on('data', (data) => (errors += data));
  try {
    const url = await new Promise<string>((resolve, reject) => {
      child.stdout.on('data', (data) => {
        output += data;
        const [found] =
          /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec(stripVTControlCharacters(output)) ?? [];
        if (found) resolve(found);
      });
      exited.then(
        () => reject(new Error(`${args.join(' ')} ended:\n${output}\n${errors}`)),
        reject,
      );
    });
    await visit(url);
    return errors;
  } finally {
    child.kill();
    await exited;
  }
}
