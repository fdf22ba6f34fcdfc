import type { Flow } from '../model/flow.ts';

/** These keys lead, in this order, so that a file reads naturally; all others follow alphabetically. */
const LEADING_KEYS =
  'formatVersion code version id key label type name from to form settings nodes edges'.split(' ');
const RANKS = new Map(LEADING_KEYS.map((key, index) => [key, index]));

function byKey([a]: [string, unknown], [b]: [string, unknown]): number {
  return (RANKS.get(a) ?? RANKS.size) - (RANKS.get(b) ?? RANKS.size) || (a < b ? -1 : 1);
}

/** JSON text that does not depend on the order in which keys were added. */
export function stableJson(value: unknown, indent?: number): string {
  return JSON.stringify(
    value,
    (_key, inner: unknown) =>
      typeof inner === 'object' && inner !== null && !Array.isArray(inner)
        ? Object.fromEntries(Object.entries(inner).sort(byKey))
        : inner,
    indent,
  );
}

/** Whether two values would be stored as the same JSON. Parts that they share cost nothing. */
export function isSameJson(a: unknown, b: unknown): boolean {
  // NaN must equal itself, or a component that waits for a host's value to settle never would.
  if (a === b || Object.is(a, b)) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    return (
      Array.isArray(a) &&
      Array.isArray(b) &&
      a.length === b.length &&
      a.every((item, index) => isSameJson(item, b[index]))
    );
  }
  const left = a as Record<string, unknown>;
  const right = b as Record<string, unknown>;
  for (const key in left) if (!isSameJson(left[key], right[key])) return false;
  for (const key in right) if (right[key] !== undefined && !Object.hasOwn(left, key)) return false;
  return true;
}

/** The flow as JSON text. Equal flows give equal bytes. */
export function serializeFlow(flow: Flow): string {
  return `${stableJson(flow, 2)}\n`;
}
