export { LIMITS } from '../messages/limits.ts';
export { createFormatter } from '../messages/message.ts';
export type { Catalogue, Formatter, Message, MessageParams } from '../messages/message.ts';
export type { Failure, Refusal, Result } from '../messages/result.ts';
export { createDirectory } from './directory.ts';
export type {
  Directory,
  DirectoryData,
  DirectoryEntry,
  EntryKind,
  User,
  UserQuery,
} from './directory.ts';
export type { Field, FieldType, FormValues } from './field.ts';
export { FORMAT_VERSION } from './flow.ts';
export type { Flow, FlowEdge, Layout } from './flow.ts';
export { checkForm } from './form.ts';
export type { FormProblem } from './form.ts';
export { hideFields } from './hide-fields.ts';
export type { HideOptions, ShownInstance } from './hide-fields.ts';
export type { Approver, FieldAccess, FlowNode, NodeOf, NodeType, Strategy, Timer } from './node.ts';
export type { Scenario, ScenarioMove } from './scenario.ts';
export { stepAt } from './step-at.ts';
