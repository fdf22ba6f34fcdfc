import type { FlowNode } from '../../core/model/node.ts';
import type { Draft } from '../draft/draft.ts';
import type { Element } from './element.ts';

/** What the parts of the BPMN importer share while they read one process. */
export interface Reading {
  draft: Draft;
  /** The file's messages, signals, errors and resources, by id. */
  roots: ReadonlyMap<string | undefined, Element>;
  /** The variables that hold the applicant. */
  initiators: Set<string>;
  /** The keys on the start form. */
  submitted: Set<string>;
  /** The keys that only the forms of tasks have. */
  produced: Set<string>;
  /** The variables that scripts, rules and called processes set. */
  decided: Set<string>;
  /** Nodes that only lead on, such as the rim of an inlined subprocess. They are taken out at the end. */
  passages: Set<string>;
  /** Nodes that the importer added, each with the element beside which it belongs. */
  beside: Map<string, { id: string; side: -1 | 1 }>;
}

/** Adds the node for one kind of element. */
export type NodeReader = (
  reading: Reading,
  element: Element,
  common: { id: string; name: string | undefined },
) => FlowNode;

export function addPassage({ draft, passages }: Reading, id: string, name?: string) {
  passages.add(id);
  return draft.add({ id, name, type: 'EXCLUSIVE_GATEWAY' });
}
