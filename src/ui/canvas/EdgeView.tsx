import { memo } from 'react';
import { pathData } from '../layout/diagram.ts';
import { boxAround } from '../layout/geometry.ts';
import { arrowData, beforeEnd } from './arrow.ts';
import { Badge } from './Badge.tsx';
import { complaintOf, describeEdge, stateAttributes } from './descriptions.ts';
import { ProblemTip } from './ProblemTip.tsx';
import type { EdgeItem } from './scene.ts';
import { isLong, useWords } from './words.ts';

/** An edge's line and label. The element itself lies where the label does, or else on the arrowhead. */
export const EdgeView = memo(function EdgeView(item: EdgeItem) {
  const words = useWords();
  const { id, edge, route, order, note, severity } = item;
  const face = words.edge(edge, item.isBranch);
  const complaint = face.isPrompt ? undefined : complaintOf(item, face, words);
  const inFull = [face.detail, face.summary, note].filter(Boolean).join('\n');
  const line = pathData(route.points);
  const { x, y, width, height } =
    route.label ?? boxAround(beforeEnd(route.points, 10), { width: 16, height: 16 });
  return (
    <div
      className="afd-edge"
      role="group"
      aria-label={describeEdge(item, words, face)}
      title={(!item.issues && inFull) || undefined}
      style={{ left: x, top: y, width, height }}
      data-edge-id={id}
      data-lit={item.isLit || undefined}
      {...stateAttributes(item)}
    >
      <svg className="afd-edge-line" style={{ left: -x, top: -y }} aria-hidden>
        <path d={line} />
        <path d={item.hasArrow ? line + arrowData(route.points) : line} />
      </svg>
      {route.label ? (
        <span className="afd-edge-label" data-long={isLong(face) || undefined}>
          {item.showsOrder && <span className="afd-edge-order">{order}</span>}
          <span className="afd-edge-text">
            {face.detail && !complaint && <strong>{face.detail}</strong>}
            <span data-toned={face.isPrompt}>{face.summary}</span>
            {complaint && <small data-toned>{complaint}</small>}
          </span>
          <Badge severity={severity} />
        </span>
      ) : (
        <Badge severity={severity} />
      )}
      <ProblemTip issues={item.issues} />
      {note && (
        <span
          className="afd-edge-note"
          style={{ left: route.insert.x - x, top: route.insert.y - y }}
        >
          {note}
        </span>
      )}
    </div>
  );
});
