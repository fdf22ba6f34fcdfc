import type { Diagram } from '../layout/diagram.ts';
import { offsetBetween } from '../layout/geometry.ts';
import { EdgeView } from './EdgeView.tsx';
import { useEditor, useEditorState } from './editor.ts';
import type { Selection } from './marks.ts';
import { Overview } from './Overview.tsx';
import { NOTHING } from './picking.ts';
import type { EdgeItem } from './scene.ts';
import { useBeforePaint } from './use-before-paint.ts';

interface MovingProps {
  /** The edges of the dragged nodes, as they were at rest. */
  edges: readonly EdgeItem[];
  selection: Selection;
  /** Given when the rest is a flat drawing. */
  flatZoom?: number;
}

/** Follows the pointer with what is being dragged, so that nothing else renders for each move. */
export function Moving({ edges, selection, flatZoom }: MovingProps) {
  const { camera } = useEditor();
  const motion = useEditorState((state) => state.gesture?.motion);
  const { box, sketch } = camera.diagram();

  // The cards stay xyflow's elements: a touch would be lost with the element that it began on.
  useBeforePaint(() => {
    const cards = [...camera.element().querySelectorAll<HTMLElement>('[data-node-id]')];
    const moved = cards.filter(({ dataset }) => motion?.positions.has(dataset.nodeId!));
    for (const { dataset, style } of moved) {
      const { x, y } = offsetBetween(
        box(dataset.nodeId!)!,
        motion!.positions.get(dataset.nodeId!)!,
      );
      style.translate = `${x}px ${y}px`;
    }
    return () => moved.forEach(({ style }) => (style.translate = ''));
  }, [camera, box, motion]);

  const geometry: Pick<Diagram, 'box' | 'sketch'> = {
    box: (id) => box(id) && { ...box(id)!, ...motion?.positions.get(id) },
    sketch: (id) => motion?.routes.get(id)?.points ?? sketch(id),
  };
  return (
    <>
      {flatZoom && <Overview {...geometry} parts={NOTHING} selection={selection} zoom={flatZoom} />}
      {edges.map((item) => (
        <EdgeView key={item.id} {...item} route={motion?.routes.get(item.id) ?? item.route} />
      ))}
    </>
  );
}
