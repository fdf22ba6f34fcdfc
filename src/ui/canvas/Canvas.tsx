import type { Flow } from '../../core/model/flow.ts';
import type { Stage } from './marks.ts';

export function Canvas(_props: Stage & { flow: Flow }) {
  return null;
}
