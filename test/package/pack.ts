import { mkdir, mkdtemp, readdir, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { run } from './processes.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** A folder outside the checkout, which is removed after the run. */
    workspace: string;
    tarball: string;
  }
}

export const CHECKOUT = join(import.meta.dirname, '../..');

/** Left in `dist` before packing, as if by an earlier build. */
export const STALE_FILE = 'dist/stale.js';

export default async function pack(project: TestProject) {
  await mkdir(join(CHECKOUT, 'dist'), { recursive: true });
  await writeFile(join(CHECKOUT, STALE_FILE), '');
  const workspace = await realpath(await mkdtemp(join(tmpdir(), 'approval-flow-hosts-')));
  await run(CHECKOUT, 'npm', 'pack', '--pack-destination', workspace);
  const [tarball] = await readdir(workspace);
  project.provide('workspace', workspace);
  project.provide('tarball', join(workspace, tarball!));
  return () => rm(workspace, { recursive: true, force: true, maxRetries: 5 });
}
