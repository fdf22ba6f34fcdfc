import type { Flow } from '../../core/model/flow.ts';

export function arrangeEdit(_before: Flow, after: Flow): Flow {
  return after;
}
