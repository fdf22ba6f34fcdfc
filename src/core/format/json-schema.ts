import * as z from 'zod/mini';
import { flowSchema } from '../model/schemas/flow.ts';

/** The JSON Schema of the flow document, which the build writes to `schema.json`. */
export function flowJsonSchema(): object {
  return { ...z.toJSONSchema(flowSchema), title: 'Approval flow' };
}
