import type * as z from 'zod/mini';
import type { Message } from '../messages/message.ts';
import { failure, type Result } from '../messages/result.ts';
import { say } from './messages.ts';

/** Where in a document a refusal applies: `['nodes', 2, 'strategy']`. */
export interface Located {
  path?: (string | number)[];
}

type Path = readonly PropertyKey[];

/** A path as a programmer writes it: `nodes[2].strategy`. */
export function placeOf(path: Path): string | Message {
  if (path.length === 0) return say('format.top');
  return path
    .map((part, index) =>
      typeof part === 'number' ? `[${part}]` : `${index ? '.' : ''}${String(part)}`,
    )
    .join('');
}

function excerpt(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

function describe(issue: z.core.$ZodIssue, path: Path, document: unknown): Message {
  const place = placeOf(path);
  if (issue.code === 'unrecognized_keys') return say('format.unknown-key', { place });
  const value = path.reduce(
    (inner, key) => (inner as Record<PropertyKey, unknown>)?.[key],
    document,
  );
  if (value === undefined) return say('format.missing', { place });
  const found = excerpt(value);
  if (issue.code === 'invalid_type') {
    return say('format.wrong-type', { place, expected: issue.expected, found });
  }
  const choices = 'values' in issue ? issue.values : 'options' in issue ? issue.options : undefined;
  return choices
    ? say('format.wrong-value', { place, expected: choices.map(String).join(', '), found })
    : say('format.not-allowed', { place, found });
}

/** Checks a JSON value against a schema, and refuses it under `code` with the place and the cause. */
export function checkShape<Schema extends z.ZodMiniType>(
  schema: Schema,
  document: unknown,
  code: string,
): Result<{ value: z.infer<Schema> }, Located> {
  const parsed = schema.safeParse(document);
  if (parsed.success) return { ok: true, value: parsed.data };
  // A mistyped key also shows as a missing one, and the typing mistake is the cause.
  const { issues } = parsed.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]!;
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]!] : issue.path;
  return failure(code, describe(issue, path, document), { path: path as (string | number)[] });
}
