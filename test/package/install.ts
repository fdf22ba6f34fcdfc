import { cp, mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inject } from 'vitest';
import { expenseFlow } from '../../demo/samples/expense.ts';
import { users } from '../../demo/samples/organisation.ts';
import lock from '../../package-lock.json' with { type: 'json' };
import { tangle } from '../ui/layout/flows.ts';
import { CHECKOUT } from './pack.ts';
import { run } from './processes.ts';

/** These packages, at the versions that the checkout is developed with. */
export function asInCheckout(...names: string[]): Record<string, string> {
  return Object.fromEntries(
    names.map((name) => [name, lock.packages[`node_modules/${name}`].version]),
  );
}

export const REACT_19 = asInCheckout('react', 'react-dom', '@types/react', '@types/react-dom');

/** The URL of a new repository that holds the working tree, committed or not. */
export async function gitUrl(): Promise<string> {
  const repository = await mkdtemp(join(inject('workspace'), 'repository-'));
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  const options = [
    `--git-dir=${repository}`,
    `--work-tree=${CHECKOUT}`,
    ...settings.flatMap((setting) => ['-c', setting]),
  ];
  await run(repository, 'git', 'init', '--bare');
  await run(CHECKOUT, 'git', ...options, 'add', '--all');
  await run(CHECKOUT, 'git', ...options, 'commit', '--no-verify', '--message', 'Working tree');
  return `git+${pathToFileURL(repository).href}`;
}

/** Makes a project from folders of `hosts`, installs the package in it, and gives its path. */
export async function installHost(
  folders: string[],
  dependencies: Record<string, string>,
  source = inject('tarball'),
): Promise<string> {
  const host = await mkdtemp(join(inject('workspace'), 'host-'));
  const write = (name: string, source: string) => writeFile(join(host, name), source);
  for (const folder of folders) {
    await cp(join(import.meta.dirname, 'hosts', folder), host, { recursive: true });
  }
  await write('package.json', JSON.stringify({ private: true, type: 'module', dependencies }));
  await write('data.json', JSON.stringify({ flow: expenseFlow, tangled: tangle(1, 30, 8), users }));
  await run(host, 'npm', 'install', source);
  return host;
}
