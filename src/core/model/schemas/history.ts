import * as z from 'zod/mini';
import type { Message } from '../../messages/message.ts';
import { valuesSchema } from './field.ts';

const text = z.string();
const texts = z.array(text);
const maybeText = z.optional(text);
const count = z.int().check(z.gte(0));
const counts = z.array(count);
const message = z.custom<Message>((value) => typeof (value as Message)?.message === 'string');

/** Where in a request something is. */
export const placeShape = {
  nodeId: text,
  /** The enclosing SUBPROCESS ids, outermost first. Empty in the main flow. */
  path: texts,
  /** Tells one stay at a node from the next: the index in `history` of its `entered` entry. */
  visit: count,
};

/** What conditions know as `applicant`, as it was when the request was last submitted. */
export const profileSchema = z.object({
  id: text,
  department: text,
  roles: texts,
  positions: texts,
});

const sourceShape = {
  /**
   * `approver`: the step's own list. `fallback`: standing in for an entry that gave nobody.
   * `applicant-fallback` and `applicant-leader`: asked in place of the applicant.
   */
  via: z.enum(['approver', 'fallback', 'applicant-fallback', 'applicant-leader']),
  /** The index in the node's `approvers` (or `recipients`), or in its `fallback`. */
  entry: z.optional(count),
};

export const assignmentSchema = z.object({
  userId: text,
  ...sourceShape,
  /** The person whose delegate this is. */
  delegateOf: maybeText,
  /** The earlier task whose approval counts here, so that this person is not asked. */
  carriedFrom: maybeText,
});

export const omissionSchema = z.object({
  /** `nobody`: the entry gave no active person. The others say why `userId` is not asked. */
  why: z.enum(['nobody', 'inactive', 'unknown', 'applicant']),
  userId: maybeText,
  ...sourceShape,
});

function entry<const Type extends string, Shape extends z.core.$ZodLooseShape>(
  type: Type,
  shape: Shape,
) {
  return z.object({ type: z.literal(type), at: z.number(), ...shape });
}

function atNode<const Type extends string, Shape extends z.core.$ZodLooseShape>(
  type: Type,
  shape: Shape,
) {
  return entry(type, { ...placeShape, ...shape });
}

const byPerson = { actor: text, comment: maybeText };
const byPersonOrEngine = { actor: maybeText, comment: maybeText };
const aboutTask = { taskId: text, assignee: text };
const arrivals = { arrived: count, expected: count };

export const historyEntrySchema = z.discriminatedUnion('type', [
  entry('started', { actor: text, form: valuesSchema, profile: profileSchema }),
  // A branch crosses `edgeId` from the visit `after`. A START and a return's target have no edge.
  atNode('entered', { edgeId: maybeText, after: z.optional(count) }),
  // The conditions in the order tried, without the default. One with an `error` ends the request.
  atNode('branched', {
    tried: z.array(z.object({ edgeId: text, holds: z.boolean(), error: z.optional(message) })),
    taken: texts,
  }),
  atNode('join-waiting', arrivals),
  // `merged` holds the visits that this one takes in: the other arrivals, and an inclusive fork.
  atNode('join-fired', { ...arrivals, merged: counts }),
  // `skipped`: the applicant was the only approver. `nobody`: the request fails closed.
  atNode('assigned', {
    outcome: z.enum(['asked', 'skipped', 'nobody']),
    strategy: z.enum(['ALL', 'ANY', 'SEQUENTIAL', 'RATIO']),
    people: z.array(assignmentSchema),
    omitted: z.array(omissionSchema),
  }),
  atNode('task-opened', aboutTask),
  // Closed without its assignee's answer.
  atNode('task-cancelled', aboutTask),
  atNode('voted', {
    ...aboutTask,
    ...byPersonOrEngine,
    vote: z.enum(['APPROVED', 'REJECTED']),
    by: z.enum(['person', 'timer', 'carry-over']),
  }),
  // The counts leave out added signers.
  atNode('step-decided', {
    outcome: z.enum(['APPROVED', 'REJECTED']),
    approved: count,
    rejected: count,
    total: count,
  }),
  // Closes `taskId`. The task of `to` opens next.
  atNode('task-moved', {
    ...aboutTask,
    ...byPersonOrEngine,
    how: z.enum(['transfer', 'reassign', 'escalate']),
    to: text,
  }),
  atNode('signer-added', { ...byPerson, taskId: text, to: text }),
  // `did` differs from `do` when an escalation could only remind.
  atNode('timer-fired', {
    ...aboutTask,
    afterSeconds: z.number(),
    do: z.enum(['REMIND', 'ESCALATE', 'APPROVE', 'REJECT']),
    did: z.enum(['REMIND', 'ESCALATE', 'APPROVE', 'REJECT']),
  }),
  // Closes `taskId`. Every entry whose `visit` is in `undone` no longer counts.
  atNode('returned', { ...byPerson, taskId: text, to: text, toPath: texts, undone: counts }),
  atNode('resubmitted', { ...byPerson, taskId: text, profile: profileSchema }),
  // `formPath` is the path of the flow that owns the fields: a subprocess writes through.
  atNode('form-changed', {
    cause: z.enum(['edit', 'resubmit', 'return']),
    actor: maybeText,
    formPath: texts,
    before: valuesSchema,
    changes: valuesSchema,
  }),
  atNode('notified', { recipients: texts, omitted: z.array(omissionSchema) }),
  atNode('wait-opened', {
    waitId: text,
    kind: z.enum(['ACTION', 'WAIT']),
    attempt: count,
    dueAt: z.optional(z.number()),
  }),
  atNode('wait-closed', {
    waitId: text,
    outcome: z.enum(['completed', 'failed', 'elapsed', 'timed-out', 'cancelled']),
    ...byPersonOrEngine,
    message: maybeText,
  }),
  // `form` holds the called flow's own fields, and `shared` the keys that it reads from its caller.
  atNode('subprocess-started', { reference: text, form: valuesSchema, shared: texts }),
  atNode('subprocess-ended', {}),
  entry('ended', {
    status: z.enum(['APPROVED', 'REJECTED', 'WITHDRAWN']),
    reason: maybeText,
    /** The reason as a sentence. */
    explanation: z.optional(message),
    /** The node at which a rejected request ended. */
    nodeId: maybeText,
    path: z.optional(texts),
    ...byPersonOrEngine,
  }),
]);
