import type { Flow } from '../../core/model/flow.ts';
import type { Target } from '../../core/validation/issue.ts';
import type { Selection } from '../canvas/marks.ts';

/** A GoWind server passes a step that would ask only the applicant, so new steps say so too. */
export function withTargetDefaults(flow: Flow, added: Selection, target: Target | undefined): Flow {
  if (target !== 'gowind') return flow;
  const nodes = flow.nodes.map((node) =>
    node.type === 'TASK' && added.nodeIds.includes(node.id)
      ? { whenApplicant: 'SKIP' as const, ...node }
      : node,
  );
  return { ...flow, nodes };
}
