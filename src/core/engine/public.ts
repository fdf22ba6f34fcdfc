export type { Command, CommandOf, CommandType } from '../model/command.ts';
export type { EngineEvent } from '../model/event.ts';
export type { Assignment, EntryOf, HistoryEntry, Omission } from '../model/history.ts';
export type { Instance, InstanceStatus, Task, Wait } from '../model/instance.ts';
export { createEngine } from './create-engine.ts';
export { formAt } from './form-at.ts';
export { parseInstance } from './parse-instance.ts';
export type {
  ApproverContext,
  ApproverKind,
  Engine,
  EngineOptions,
  FlowLoader,
  OpenCommand,
  Preview,
  PreviewRequest,
  PreviewStep,
  ReturnTarget,
  StartRequest,
  Transition,
} from './types.ts';
