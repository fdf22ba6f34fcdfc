import type { Scope } from '../engine/run.ts';
import type { Field } from '../model/field.ts';
import { pathKey } from '../model/history.ts';
import type { Net } from './net.ts';

/** A place that holds a value: a field, however many flows and versions declare it, or the applicant. */
export interface Slot {
  id: number;
  key: string;
  /** The subprocess that owns it. Empty for the submitted form. */
  path: string[];
  /** Every declaration, the owner's first. Empty for the applicant. */
  fields: Field[];
  /** How many of the versions under study have it. */
  versions: number;
  /** An ACTION writes its error here, whatever the field's bounds. */
  takesErrors?: boolean;
  /** What conditions compare its value with. Dates are day numbers. */
  constants: Set<number | string>;
  /** What conditions compare its length with. */
  lengths: Set<number>;
  /** The options of a multiselect that conditions ask about. */
  members: Set<string>;
}

/** A value for each slot. */
export type Values = Map<Slot, unknown>;

/** A field as one flow sees it: the declarations run from that flow out to the owner. */
export interface Binding {
  slot: Slot;
  fields: Field[];
}

export interface Slots {
  all: Slot[];
  applicant: Slot;
  bindingsOf(this: void, scope: Scope): Map<string, Binding>;
}

export const optionsOf = ({ fields }: Slot) => [...new Set(fields.flatMap((f) => f.options ?? []))];

export function findSlots(nets: readonly Net[]): Slots {
  const byKey = new Map<string, Slot>();
  const byScope = new Map<Scope, Map<string, Binding>>();

  function slotFor(path: string[], key: string, type = ''): Slot {
    const name = pathKey([...path, key, type.replace('textarea', 'text')]);
    if (!byKey.has(name)) {
      const mentions = { constants: new Set<never>(), lengths: new Set<never>() };
      const slot = { id: byKey.size, key, path, fields: [], versions: 0, ...mentions };
      byKey.set(name, { ...slot, members: new Set() });
    }
    return byKey.get(name)!;
  }

  const applicant = slotFor([], 'applicant');
  function bindingsOf(scope: Scope): Map<string, Binding> {
    let bindings = byScope.get(scope);
    if (bindings) return bindings;
    bindings = new Map([['applicant', { slot: applicant, fields: [] }]]);
    for (const field of scope.plan.fields) {
      const outer = scope.parent && bindingsOf(scope.parent).get(field.key);
      const slot = outer?.slot ?? slotFor(scope.path, field.key, field.type);
      if (!outer) slot.versions++;
      if (!slot.fields.includes(field)) slot.fields.push(field);
      bindings.set(field.key, { slot, fields: [field, ...(outer?.fields ?? [])] });
    }
    byScope.set(scope, bindings);
    return bindings;
  }

  for (const { scope, vertex } of nets.flatMap(({ stations }) => stations)) {
    const bindings = bindingsOf(scope);
    const key = vertex.node.type === 'ACTION' && vertex.node.errorField;
    if (key) bindings.get(key)!.slot.takesErrors = true;
  }
  return { all: [...byKey.values()], applicant, bindingsOf };
}

/** Some of the values by key, as a form or as the evaluator takes them. */
export function namedValues(slots: readonly Slot[], values: Values): Record<string, unknown> {
  return Object.fromEntries(slots.map((slot) => [slot.key, values.get(slot)]));
}
