import { checkShape, placeOf, type Located } from '../format/check-shape.ts';
import { migrate, type Migrations, type StoredDocument } from '../format/migrate.ts';
import { isTooDeep, readJson } from '../format/read-json.ts';
import type { Message } from '../messages/message.ts';
import type { Failure, Result } from '../messages/result.ts';
import type { Instance } from '../model/instance.ts';
import { instanceSchema } from '../model/schemas/instance.ts';
import { findDamage } from './damage.ts';
import { refuse, say } from './messages.ts';

const INSTANCE_MIGRATIONS: Migrations = [];

const isShownOnly = (instance: Instance) => 'hiddenFields' in instance;

function damaged(cause: Message & Located): Failure<Located> {
  return refuse('invalid-instance', { cause }, { path: cause.path ?? [] }) as Failure<Located>;
}

/** Refuses an instance for the damage at `path`, if there is any. */
export function refuseDamage(path: Located['path']): Failure<Located> | undefined {
  return path && damaged({ ...say('engine.inconsistent', { place: placeOf(path) }), path });
}

/**
 * Reads a stored request from JSON text or a parsed value, upgrading an older format. It refuses one
 * from a newer release (`newer-format`), and a damaged one (`invalid-instance`) with the place of the
 * damage. `engine.apply` does this itself. The instance shares nothing with the input.
 */
export function parseInstance(textOrValue: unknown): Result<{ instance: Instance }, Located> {
  const json = readJson(textOrValue);
  if (!json.ok) return damaged(json.error);
  const migrated = migrate((json.value ?? {}) as StoredDocument, INSTANCE_MIGRATIONS);
  if (!migrated.ok) return migrated;
  const shaped = checkShape(instanceSchema, migrated.document, 'invalid-instance');
  if (!shaped.ok) return damaged(shaped.error);
  // Not the schema's copy, which reorders keys and drops those that a host has added.
  const instance = migrated.document as Instance;
  if (isShownOnly(instance))
    return damaged({ ...say('engine.shown-only'), path: ['hiddenFields'] });
  return refuseDamage(findDamage(instance)) ?? { ok: true, instance };
}

/** `parseInstance`, except that a sound instance is used as it is, whatever its size. */
export function readInstance(instance: Instance): Result<{ instance: Instance }, Located> {
  const isSound =
    !isTooDeep(instance) &&
    instanceSchema.safeParse(instance).success &&
    !isShownOnly(instance) &&
    !findDamage(instance);
  return isSound ? { ok: true, instance } : parseInstance(instance);
}
