import type * as z from 'zod/mini';
import type { instanceSchema, joinSchema, taskSchema, waitSchema } from './schemas/instance.ts';

/** The version of the instance format that this release writes. */
export const INSTANCE_FORMAT_VERSION = 1;

/** One request on its way through a flow: plain JSON, never changed in place. */
export type Instance = z.infer<typeof instanceSchema>;
export type InstanceStatus = Instance['status'];
/** One person's part in a step. */
export type Task = z.infer<typeof taskSchema>;
/** An ACTION or WAIT step that is waiting for the host or the clock. */
export type Wait = z.infer<typeof waitSchema>;
export type OpenJoin = z.infer<typeof joinSchema>;
