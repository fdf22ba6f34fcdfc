import type { Flow } from '../model/flow.ts';

/**
 * The result of an edit. `flow` shares every untouched part with the input, and is the input itself
 * when nothing changed. The ids say what to select afterwards; with neither, the selection stays.
 */
export interface Edited {
  flow: Flow;
  nodeIds?: string[];
  edgeIds?: string[];
}

/** The nodes and edges that an edit applies to. */
export interface Picked {
  nodeIds?: readonly string[];
  edgeIds?: readonly string[];
}
