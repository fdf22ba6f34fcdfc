import type * as z from 'zod/mini';
import type { edgeSchema, flowSchema, layoutSchema, pointSchema } from './schemas/flow.ts';

/** The version of the file format that this release writes. */
export const FORMAT_VERSION = 1;

/** The condition of the branch that is taken when no other holds. */
export const DEFAULT_CONDITION = 'default';

/** The flow document: plain JSON, and never changed in place by this package. */
export type Flow = z.infer<typeof flowSchema>;
/** A connection between two nodes. Branches are tried in the order of the flow's `edges`. */
export type FlowEdge = z.infer<typeof edgeSchema>;
export type Layout = z.infer<typeof layoutSchema>;
export type Direction = NonNullable<Layout['direction']>;
export type Point = z.infer<typeof pointSchema>;

export function isDefaultEdge(edge: FlowEdge): boolean {
  return edge.condition?.trim() === DEFAULT_CONDITION;
}

/** How a SUBPROCESS names the flow that it runs: `CODE:1`. */
export function flowReference({ code, version }: Pick<Flow, 'code' | 'version'>): string {
  return `${code}:${version}`;
}

export function readFlowReference(reference = ''): Pick<Flow, 'code' | 'version'> | undefined {
  const [, code, version] = /^(.+):(\d+)$/s.exec(reference) ?? [];
  return code === undefined ? undefined : { code, version: Number(version) };
}
