import { isSameJson } from '../format/serialize.ts';

/** `next`, or `previous` itself when both hold the same items. */
export function keepIfSame<Item>(previous: Item[], next: Item[]): Item[] {
  const same =
    previous.length === next.length && previous.every((item, index) => item === next[index]);
  return same ? previous : next;
}

/** Like `map`, but gives back the list itself when no item changed. */
export function mapShared<Item>(list: Item[], change: (item: Item) => Item): Item[];
export function mapShared<Item>(
  list: Item[] | undefined,
  change: (item: Item) => Item,
): Item[] | undefined;
export function mapShared<Item>(list: Item[] | undefined, change: (item: Item) => Item) {
  return (
    list &&
    keepIfSame(
      list,
      list.map((item) => change(item)),
    )
  );
}

/**
 * `value` with `patch` applied, or `value` itself when that changes nothing. A key is removed by
 * undefined, and by a number that JSON cannot store, which is what an emptied number box gives.
 */
export function patched<Value extends object>(value: Value, patch: Partial<Value>): Value {
  let result = value as Record<string, unknown>;
  for (const [key, given] of Object.entries(patch)) {
    const next = typeof given === 'number' && !Number.isFinite(given) ? undefined : given;
    if (isSameJson(result[key], next)) continue;
    if (result === value) result = { ...result };
    if (next === undefined) delete result[key];
    else result[key] = next;
  }
  return result as Value;
}

/** The list with the item at `from` moved to `to`, which is kept within the list. */
export function moved<Item>(list: Item[], from: number, to: number): Item[] {
  const item = list[from];
  if (item === undefined) return list;
  return keepIfSame(list, list.toSpliced(from, 1).toSpliced(Math.max(0, to), 0, item));
}
