import { namesRead } from '../../condition/ast.ts';
import { checkCondition } from '../../condition/check.ts';
import { conditionScope } from '../../model/condition-scope.ts';
import { isDefaultEdge } from '../../model/flow.ts';
import { hasBranches, type Link } from '../../model/graph.ts';
import { nodeTitle } from '../../model/node-title.ts';
import type { Inspection } from '../inspection.ts';
import { edgeIdsOf } from '../traversal.ts';

const placeOf = ({ edge, source, target }: Link) => ({
  edgeId: edge.id,
  setting: ['condition'],
  params: { from: nodeTitle(source), to: nodeTitle(target) },
});

/** Which edges have conditions, and what the condition checker finds in each. */
export function checkConditions({ flow, graph, uses, report }: Inspection): void {
  const scope = conditionScope(flow.form);
  const checked = new Map<string, ReturnType<typeof checkCondition> & { names: string[] }>();
  function check(text: string) {
    if (!checked.has(text)) {
      const result = checkCondition(text, scope);
      checked.set(text, {
        ...result,
        names: result.expression ? [...namesRead(result.expression)] : [],
      });
    }
    return checked.get(text)!;
  }

  for (const at of graph.vertices) {
    const branches = hasBranches(at);
    const isGateway = at.node.type === 'EXCLUSIVE_GATEWAY';
    const defaults: Link[] = [];
    for (const [index, link] of at.outgoing.entries()) {
      const { id: edgeId, condition: text = '' } = link.edge;
      if (!text.trim()) {
        if (!branches) continue;
        // Branches are numbered as they are tried, and Otherwise is tried last.
        const params = { from: nodeTitle(at), number: index + 1 - defaults.length };
        report('missing-condition', { ...placeOf(link), params });
      } else if (isDefaultEdge(link.edge) && (branches || isGateway)) defaults.push(link);
      else if (!branches) {
        // A split that has only its first branch so far is reported as `gateway-edges`.
        const consequence = isGateway && at.incoming.length < 2;
        report('unexpected-condition', { ...placeOf(link), consequence });
      } else {
        const { findings, names, unchecked } = check(text);
        for (const key of names) uses.push([at, key]);
        if (unchecked && !findings[0]) {
          const {
            node: { start, end },
            label = '',
            path,
          } = unchecked;
          const field = { fieldKey: path?.[0], params: { field: label } };
          report('condition-may-fail', { ...placeOf(link), span: { start, end }, ...field });
        }
        for (const { rule, span, field, ...said } of findings) {
          const subject = field && { fieldKey: field[0], fieldPath: [...field] };
          report(rule, { edgeId, setting: ['condition'], said, span, ...subject });
        }
      }
    }
    if (branches && defaults.length !== 1) {
      report(defaults.length ? 'one-default.extra' : 'one-default', {
        at,
        edgeIds: edgeIdsOf(defaults),
        consequence: at.outgoing.length < 2,
      });
    }
  }
}
