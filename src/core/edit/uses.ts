import type { Flow } from '../model/flow.ts';
import { usesOf, type FieldPath, type Use } from './references.ts';
import { keyRewriter, optionRewriter } from './rename.ts';

export type { Use };

/** Every condition, setting and scenario that names the field. */
export function fieldUses(flow: Flow, path: FieldPath): Use[] {
  return usesOf(flow, keyRewriter(path, `${path.at(-1)}_`));
}

/** Every condition and scenario that names this option of the field. */
export function optionUses(flow: Flow, path: FieldPath, option: string): Use[] {
  return usesOf(flow, optionRewriter(path, option, `${option}_`));
}
