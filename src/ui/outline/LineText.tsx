import { CornerDownRight, Undo2, Unplug, type LucideIcon } from 'lucide-react';
import { isMerge } from '../../core/model/graph.ts';
import { KIND_ICONS } from '../canvas/kind-icons.ts';
import { TONE_ICONS } from '../controls/status.tsx';
import { useFormatter, useText } from '../locales/locale.ts';
import { FixButton } from '../problems/FixButton.tsx';
import { toneOf } from '../problems/tone.ts';
import { useDesigner } from '../store/designer-store.ts';
import type { Line } from './lines.ts';
import { outlineMessages } from './messages.ts';
import { DEEPEST_INDENT, type Wording } from './wording.ts';

function LineIcon({ line }: { line: Line }) {
  let Icon: LucideIcon | undefined = line.kind === 'loose' ? Unplug : undefined;
  if (line.kind === 'jump') Icon = line.isBack ? Undo2 : CornerDownRight;
  const vertex = line.kind === 'node' ? line.vertex : undefined;
  if (vertex) Icon = KIND_ICONS[isMerge(vertex) ? 'PARALLEL_GATEWAY_JOIN' : vertex.node.type];
  if (!Icon) return null;
  return (
    <span className="afd-kind-icon" data-kind={vertex?.node.type ?? line.kind}>
      <Icon aria-hidden />
    </span>
  );
}

function LineProblems({ line, offersFixes }: { line: Line; offersFixes: boolean }) {
  const formatter = useFormatter();
  const { byNode, byEdge } = useDesigner((state) => state.problems);
  const fresh = useDesigner((state) => state.fresh);
  const issues = [
    ...line.nodeIds.flatMap((id) => byNode.get(id) ?? []),
    ...line.edgeIds.flatMap((id) => byEdge.get(id) ?? []),
  ];
  return issues.map((issue, index) => {
    const tone = toneOf(issue, fresh);
    const Icon = TONE_ICONS[tone];
    return (
      <div key={index} className="afd-line-problem" data-tone={tone}>
        <Icon aria-hidden />
        <div>
          <p>{formatter.translate(issue)}</p>
          {offersFixes && <FixButton issue={issue} />}
        </div>
      </div>
    );
  });
}

interface LineTextProps extends Wording {
  line: Line;
  isCurrent: boolean;
}

/** A line's icon, sentences and problems. */
export function LineText({ line, isCurrent, lead, text, rules }: LineTextProps) {
  const t = useText(outlineMessages);
  return (
    <>
      <LineIcon line={line} />
      <div className="afd-line-text">
        <p>
          {line.depth > DEEPEST_INDENT && (
            <span className="afd-badge">{t('outline.level', { level: line.depth + 1 })}</span>
          )}
          {lead && <strong>{lead}</strong>}
          {text}
        </p>
        {rules && <p className="afd-hint">{rules}</p>}
        <LineProblems line={line} offersFixes={isCurrent} />
      </div>
    </>
  );
}
