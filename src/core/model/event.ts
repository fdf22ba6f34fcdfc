import type { FormValues } from './field.ts';
import type { EntryOf } from './history.ts';
import type { InstanceStatus, Task, Wait } from './instance.ts';

export type EventBody =
  | { type: 'task.opened' | 'task.closed' | 'task.reminded'; task: Task }
  /** For an ACTION, this asks the host to do the work. `form` is that of the wait's own flow. */
  | { type: 'wait.opened'; wait: Wait; form: FormValues }
  | { type: 'wait.closed'; wait: Wait; outcome: EntryOf<'wait-closed'>['outcome'] }
  | { type: 'notice'; nodeId: string; path: string[]; recipients: string[] }
  | {
      type: 'instance.ended';
      status: Exclude<InstanceStatus, 'PENDING'>;
      reason?: string;
      applicant: string;
      form: FormValues;
      /** What the host gave to `start`. */
      meta?: unknown;
    };

/** Something for the host to act on, after it has stored the instance. */
export type EngineEvent = EventBody & { instanceId: string; at: number };
