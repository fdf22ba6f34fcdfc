import { RESERVED_NAMES } from '../condition/keywords.ts';

/**
 * Ids and keys index plain JSON objects (`layout.nodes`, a form), here and in hosts' code, so the
 * names that every object inherits, such as `constructor`, are refused.
 */
export function isUsableId(id: string): boolean {
  return id !== '' && !(id in Object.prototype);
}

export function isUsableKey(key: string): boolean {
  return isUsableId(key) && !RESERVED_NAMES.has(key);
}

/** `base`, or the first of `base2`, `base3`, … that is free. */
export function freeName(base: string, isTaken: (name: string) => boolean): string {
  let name = base;
  for (let suffix = 2; isTaken(name); suffix++) name = `${base}${suffix}`;
  return name;
}
