import { LIMITS } from '../messages/limits.ts';
import { failure, type Failure, type Result } from '../messages/result.ts';
import type { Flow } from '../model/flow.ts';
import { flowSchema } from '../model/schemas/flow.ts';
import { checkShape, placeOf, type Located } from './check-shape.ts';
import { say } from './messages.ts';
import { FLOW_MIGRATIONS, migrate, type StoredDocument } from './migrate.ts';
import { readJson } from './read-json.ts';

function checkCounts(document: StoredDocument): Failure<Located> | undefined {
  for (const place of ['nodes', 'edges'] as const) {
    const list = document[place];
    const limit = LIMITS[place];
    if (Array.isArray(list) && list.length > limit) {
      return failure('too-large', say('format.too-many', { place, limit }), { path: [place] });
    }
  }
  return undefined;
}

function checkIds(flow: Flow): Failure<Located> | undefined {
  const refuse = (code: 'duplicate-id' | 'dangling-edge', path: (string | number)[], id: string) =>
    failure(code, say(`format.${code}`, { place: placeOf(path), id }), { path });
  const seen = { nodes: new Set<string>(), edges: new Set<string>(), scenarios: new Set<string>() };
  for (const list of ['nodes', 'edges', 'scenarios'] as const) {
    for (const [index, { id }] of (flow[list] ?? []).entries()) {
      if (seen[list].has(id)) return refuse('duplicate-id', [list, index, 'id'], id);
      seen[list].add(id);
    }
  }
  for (const [index, edge] of flow.edges.entries()) {
    for (const end of ['from', 'to'] as const) {
      if (!seen.nodes.has(edge[end]))
        return refuse('dangling-edge', ['edges', index, end], edge[end]);
    }
  }
  return undefined;
}

/** The value in the current format, if it has the shape of a flow. */
export function checkFlowShape(value: unknown): Result<{ value: Flow }, Located> {
  if (typeof value !== 'object' || value === null || !('formatVersion' in value)) {
    return failure('invalid-format', say('format.not-a-flow'));
  }
  const migrated = migrate(value, FLOW_MIGRATIONS);
  if (!migrated.ok) return migrated;
  const { document } = migrated;
  return checkCounts(document) ?? checkShape(flowSchema, document, 'invalid-format');
}

/**
 * Reads a flow from JSON text or a parsed value, upgrading an older format. It checks shape, unique
 * ids and edge ends only, so an unfinished draft loads; `validateGraph` judges the rest. The flow
 * shares nothing with the input.
 */
export function parseFlow(textOrValue: unknown): Result<{ flow: Flow }, Located> {
  const json = readJson(textOrValue);
  if (!json.ok) return json;
  const shaped = checkFlowShape(json.value);
  if (!shaped.ok) return shaped;
  return checkIds(shaped.value) ?? { ok: true, flow: shaped.value };
}
