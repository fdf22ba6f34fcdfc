import { memo } from 'react';
import { NODE_ROLES } from '../../core/model/node.ts';
import { Badge } from './Badge.tsx';
import { complaintOf, describeNode, stateAttributes } from './descriptions.ts';
import { KIND_ICONS } from './kind-icons.ts';
import { ProblemTip } from './ProblemTip.tsx';
import type { NodeItem } from './scene.ts';
import { useWords, type Face } from './words.ts';

interface BodyProps {
  item: NodeItem;
  face: Face;
  problem?: string;
}

function CardText({ item, face, problem }: BodyProps) {
  const lastLine = problem ?? face.detail;
  return (
    <span className="afd-node-text">
      <strong>{item.title}</strong>
      <span
        data-toned={(face.isPrompt && !item.note) || undefined}
        data-wraps={!lastLine || undefined}
      >
        {item.note ?? face.summary}
      </span>
      {lastLine && <small data-toned={problem && true}>{lastLine}</small>}
    </span>
  );
}

/** The text beside a node that is too small to hold it. */
function Caption({ item, face, problem }: BodyProps) {
  const { severity, note, shape, title, captionWidth } = item;
  const remark = (severity === 'info' ? undefined : problem) ?? note;
  const plain = shape === 'pill' ? face.summary : captionWidth > 0 && title;
  if (!remark && !plain) return null;
  return (
    <span
      className="afd-node-caption"
      data-toned={remark && true}
      style={remark ? undefined : { maxWidth: captionWidth || undefined }}
    >
      {remark ?? plain}
    </span>
  );
}

/** A card, a pill, a gateway or a junction. */
export const NodeView = memo(function NodeView({ data: item }: { data: NodeItem }) {
  const words = useWords();
  const { id, node, shape, title, note } = item;
  const face = words.node(node);
  const body = { item, face, problem: complaintOf(item, face, words) };
  const Icon = KIND_ICONS[node.type];
  return (
    <div
      className="afd-node"
      role="group"
      aria-label={describeNode(item, words, face)}
      title={item.issues ? undefined : [title, note ?? face.summary].filter(Boolean).join('\n')}
      data-node-id={id}
      data-shape={shape}
      data-kind={node.type}
      {...stateAttributes(item)}
    >
      {shape === 'card' ? (
        <span className="afd-kind-icon">
          <Icon aria-hidden />
        </span>
      ) : (
        (shape !== 'junction' || node.type !== 'EXCLUSIVE_GATEWAY') && <Icon aria-hidden />
      )}
      {shape === 'pill' && <strong>{title}</strong>}
      {shape === 'card' ? <CardText {...body} /> : <Caption {...body} />}
      <Badge tone={shape === 'card' ? item.tone : undefined} severity={item.severity} />
      <ProblemTip issues={item.issues} />
      {NODE_ROLES[node.type] !== 'end' && (
        <span
          className="afd-grip"
          title={words.t('canvas.connect')}
          data-grip="new"
          data-owner={id}
        />
      )}
    </div>
  );
});
