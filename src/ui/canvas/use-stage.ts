import { useEffect, useState } from 'react';
import { useStableJson } from '../host/use-stable.ts';
import type { BoardProps } from './Board.tsx';
import type { Camera } from './camera.ts';
import type { Stage } from './marks.ts';
import { NOTHING } from './picking.ts';
import { useBeforePaint } from './use-before-paint.ts';

/**
 * Makes a board show a stage. Its selection is only the keyboard's place. The view starts afresh
 * whenever `subject` changes.
 */
export function useStage(camera: Camera, stage: Stage | undefined, subject: string) {
  const [selection, onSelect] = useState(NOTHING);
  const follow = useStableJson(stage?.follow);
  useBeforePaint(() => camera.open(), [camera, subject]);
  useEffect(() => {
    if (follow) camera.show({ nodeIds: follow });
  }, [camera, follow]);
  return {
    paint: { selection, marks: stage?.marks },
    onSelect,
    before: stage?.overlay,
    onPartClick: ({ nodeId, edgeId }) =>
      nodeId ? stage?.onNodeClick?.(nodeId) : stage?.onEdgeClick?.(edgeId!),
    attributes: {
      'data-passive': true,
      'data-clickable': stage?.onNodeClick && true,
      // With nothing to scroll to, the wheel belongs to the page around the canvas.
      onWheelCapture(event) {
        if (!event.ctrlKey && camera.store.getState().showsAll) event.stopPropagation();
      },
    },
  } satisfies Partial<BoardProps>;
}
