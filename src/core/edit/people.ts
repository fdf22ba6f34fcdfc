import { renameOption } from '../condition/rewrite.ts';
import type { Field } from '../model/field.ts';
import type { Flow } from '../model/flow.ts';
import type { Approver } from '../model/node.ts';
import type { Scenario } from '../model/scenario.ts';
import type { Edited } from './edited.ts';
import {
  replaceValue,
  rewriteReferences,
  usesOf,
  type FieldPath,
  type Rewriter,
  type Use,
} from './references.ts';
import { mapShared, patched } from './sharing.ts';

function userFields(fields: readonly Field[] = []): FieldPath[] {
  return fields.flatMap(({ key, type, fields: columns }) =>
    type === 'user' ? [[key]] : userFields(columns).map((path) => [key, ...path]),
  );
}

/** Someone who was in the list already is not named a second time. */
function replaceEntry(people: Approver[], from: string, to: string): Approver[] {
  const names = (id: string) => (entry: Approver) => entry.type === 'USER' && entry.id === id;
  if (!people.some(names(from))) return people;
  const replaced = people.map((entry) => (names(from)(entry) ? { ...entry, id: to } : entry));
  const first = replaced.findIndex(names(to));
  return replaced.filter((entry, index) => index === first || !names(to)(entry));
}

function replaceInScenario(scenario: Scenario, from: string, to: string): Scenario {
  const swap = <Id extends string | undefined>(id: Id) => (id === from ? to : id);
  const steps = mapShared(scenario.expected.steps, (step) =>
    step.assignees.includes(from)
      ? { ...step, assignees: [...new Set(step.assignees.map(swap))] }
      : step,
  );
  return patched(scenario, {
    applicant: swap(scenario.applicant),
    moves: mapShared(scenario.moves, (move) =>
      patched(move, {
        assignee: swap(move.assignee),
        actor: swap(move.actor),
        // A return goes to a node, whose id may happen to be a person's too.
        to: move.type === 'return' ? move.to : swap(move.to),
      }),
    ),
    expected: patched(scenario.expected, { steps }),
  });
}

function personRewriter(flow: Flow, from: string, to: string): Rewriter {
  const fields = userFields(flow.form);
  const compared = [['applicant', 'id'], ...fields];
  return {
    condition: (text) => compared.reduce((done, path) => renameOption(done, path, from, to), text),
    people: (people) => replaceEntry(people, from, to),
    values: (values) => fields.reduce((done, path) => replaceValue(done, path, from, to), values),
    scenario: (scenario) => replaceInScenario(scenario, from, to),
  };
}

/** Puts one user in another's place among approvers, recipients, conditions and scenarios. */
export function replacePerson(flow: Flow, from: string, to: string): Edited {
  if (!to || from === to) return { flow };
  return { flow: rewriteReferences(flow, personRewriter(flow, from, to)) };
}

/** Every place that `replacePerson` would change. */
export function personUses(flow: Flow, userId: string): Use[] {
  return usesOf(flow, personRewriter(flow, userId, `${userId}_`));
}
