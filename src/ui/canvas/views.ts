import type { Point } from '../../core/model/flow.ts';
import type { Diagram } from '../layout/diagram.ts';
import { centreOf, type Box } from '../layout/geometry.ts';

/** A point of the flow is on screen at `point * zoom + (x, y)`. */
export interface Viewport extends Point {
  zoom: number;
}

export const MAX_ZOOM = 2;
/** Below this, the cards' text is too small to read. */
export const READABLE_ZOOM = 0.6;
/** The zoom at which a flow that cannot be shown whole opens. */
const OPENING_ZOOM = 0.85;
/** A short flow stays this near the top, since it grows downwards. */
const MOST_HEADROOM = 48;

export function grown({ x, y, width, height }: Box, across: number, down = across): Box {
  return { x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down };
}

export function contains(outer: Box, inner: Box): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}

/** The part of the flow that a box of the screen shows. */
export function shownBy({ x, y, zoom }: Viewport, screen: Box): Box {
  return {
    x: (screen.x - x) / zoom,
    y: (screen.y - y) / zoom,
    width: screen.width / zoom,
    height: screen.height / zoom,
  };
}

export function centredOn(point: Point, zoom: number, screen: Box): Viewport {
  const { x, y } = centreOf(screen);
  return { x: Math.round(x - point.x * zoom), y: Math.round(y - point.y * zoom), zoom };
}

export function fitted(bounds: Box, screen: Box): Viewport {
  const zoom = Math.min(1, screen.width / bounds.width, screen.height / bounds.height);
  return centredOn(centreOf(bounds), zoom, screen);
}

/** The whole flow if that can be read, and otherwise its beginning. */
export function firstView({ bounds, graph, box, direction }: Diagram, screen: Box): Viewport {
  const [along, across, length, breadth] =
    direction === 'vertical'
      ? (['y', 'x', 'height', 'width'] as const)
      : (['x', 'y', 'width', 'height'] as const);
  const whole = fitted(bounds, screen);
  const first = graph.start ?? graph.vertices[0];
  if (whole.zoom >= READABLE_ZOOM || !first) {
    return { ...whole, y: Math.min(whole.y, screen.y + MOST_HEADROOM - bounds.y * whole.zoom) };
  }
  const start = box(first.node.id)!;
  const breadthZoom = screen[breadth] / bounds[breadth];
  const fitsAcross = breadthZoom >= READABLE_ZOOM;
  const zoom = fitsAcross ? Math.min(OPENING_ZOOM, breadthZoom) : OPENING_ZOOM;
  const view = centredOn(centreOf(start), zoom, screen);
  if (fitsAcross) view[across] = centredOn(centreOf(bounds), zoom, screen)[across];
  view[along] -= Math.round((screen[length] - start[length] * zoom) / 2);
  return view;
}

/** The nearest view that has `target` on screen, or its middle if it is too large for that. */
export function including(view: Viewport, target: Box, screen: Box): Viewport {
  const shown = shownBy(view, screen);
  const along = (axis: keyof Point, extent: 'width' | 'height') => {
    const before = shown[axis] - target[axis];
    const after = before + shown[extent] - target[extent];
    const least = before > 0 ? before : Math.min(after, 0);
    const isFar = Math.abs(least) > shown[extent] / 2 || target[extent] > shown[extent];
    const by = isFar ? (before + after) / 2 : least;
    return by === 0 ? view[axis] : Math.round(view[axis] + by * view.zoom);
  };
  return { x: along('x', 'width'), y: along('y', 'height'), zoom: view.zoom };
}
