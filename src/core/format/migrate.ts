import { failure, type Result } from '../messages/result.ts';
import { say } from './messages.ts';

export type StoredDocument = Record<string, unknown>;

/** Entry `n` turns a document of `formatVersion` n + 1 into the next version's shape. */
export type Migrations = readonly ((document: StoredDocument) => StoredDocument)[];

export const FLOW_MIGRATIONS: Migrations = [];

/** Brings a stored document up to the current format, or refuses one from a newer release. */
export function migrate(
  stored: StoredDocument,
  migrations: Migrations,
): Result<{ document: StoredDocument }> {
  const known = migrations.length + 1;
  const found = stored.formatVersion;
  if (typeof found !== 'number') return { ok: true, document: stored };
  if (found > known) return failure('newer-format', say('format.newer', { found, known }));
  let document = stored;
  for (let version = found, step; (step = migrations[version - 1]); version++) {
    document = { ...step(document), formatVersion: version + 1 };
  }
  return { ok: true, document };
}
