import { memo, useEffect, useState, type PointerEvent } from 'react';
import { useStore } from 'zustand';
import type { Box, Diagram } from '../layout/diagram.ts';
import type { Camera, CameraState } from './camera.ts';
import { boxData } from './Overview.tsx';
import { grown, shownBy } from './views.ts';

const [WIDTH, HEIGHT, MARGIN] = [132, 104, 8];
/** A very long flow is drawn wider than to scale, or it would be a hairline. */
const LEAST_SIDE = 40;
const REDRAW_AFTER_MS = 200;

/** Unless asked for, the minimap shows when part of the flow is out of view and there is room. */
export function needsMap({ showsAll, screen }: CameraState): boolean {
  return !showsAll && screen!.width >= 4 * WIDTH && screen!.height >= 4 * HEIGHT;
}

/** Maps the flow's boxes onto the minimap, and its points back. */
function projection(flowBounds: Box) {
  const bounds = grown(flowBounds, 1);
  const scale = Math.min(
    (WIDTH - 2 * MARGIN) / bounds.width,
    (HEIGHT - 2 * MARGIN) / bounds.height,
  );
  const across = Math.max(scale, LEAST_SIDE / bounds.width);
  const down = Math.max(scale, LEAST_SIDE / bounds.height);
  const left = WIDTH / 2 - (bounds.x + bounds.width / 2) * across;
  const top = HEIGHT / 2 - (bounds.y + bounds.height / 2) * down;
  return {
    onto: ({ x, y, width, height }: Box): Box => ({
      x: Math.round(left + x * across),
      y: Math.round(top + y * down),
      width: Math.max(1, Math.round(width * across)),
      height: Math.max(1, Math.round(height * down)),
    }),
    back: (x: number, y: number) => ({ x: (x - left) / across, y: (y - top) / down }),
  };
}

function Lens({ camera, bounds }: { camera: Camera; bounds: Box }) {
  const outline = useStore(camera.store, ({ viewport, screen }) =>
    boxData(projection(bounds).onto(shownBy(viewport, screen!))),
  );
  return <path className="afd-minimap-lens" d={outline} />;
}

type MinimapProps = { camera: Camera } & Pick<Diagram, 'bounds' | 'box' | 'within'>;

/** The whole flow as one path, redrawn after the edits pause. It is for the pointer only. */
export const Minimap = memo(function Minimap({ camera, bounds, box, within }: MinimapProps) {
  const [drawing, setDrawing] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => {
      const { onto } = projection(bounds);
      const boxes = within(bounds).nodeIds.map((id) => boxData(onto(box(id)!)));
      setDrawing([...new Set(boxes)].join(''));
    }, REDRAW_AFTER_MS);
    return () => clearTimeout(timer);
  }, [bounds, box, within]);

  function steer(event: PointerEvent<SVGSVGElement>) {
    if (event.buttons !== 1) return;
    const { currentTarget, clientX, clientY, pointerId } = event;
    const { x, y, width } = currentTarget.getBoundingClientRect();
    const scale = WIDTH / width;
    currentTarget.setPointerCapture(pointerId);
    camera.centreOn(projection(bounds).back((clientX - x) * scale, (clientY - y) * scale));
  }

  return (
    <svg
      className="afd-canvas-float afd-minimap"
      width={WIDTH}
      height={HEIGHT}
      onPointerDown={steer}
      onPointerMove={(event) => {
        if (event.currentTarget.hasPointerCapture(event.pointerId)) steer(event);
      }}
      aria-hidden
    >
      <path d={drawing} />
      <Lens camera={camera} bounds={bounds} />
    </svg>
  );
});
