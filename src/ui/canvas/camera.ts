import { createStore } from 'zustand';
import type { Flow, Point } from '../../core/model/flow.ts';
import { diagramOf, type Diagram } from '../layout/diagram.ts';
import { boundsOf, centreOf, overlaps, type Box } from '../layout/geometry.ts';
import type { Selection } from './marks.ts';
import { boxesOf } from './picking.ts';
import {
  centredOn,
  contains,
  firstView,
  fitted,
  grown,
  including,
  MAX_ZOOM,
  READABLE_ZOOM,
  shownBy,
  type Viewport,
} from './views.ts';

/** How much is drawn beyond each side of the screen, as a share of its size. */
const OVERSCAN = 0.3;
const USUAL_MIN_ZOOM = 0.2;
const GLIDE_MS = 180;

export interface CameraState {
  viewport: Viewport;
  /** The canvas's own box in its own pixels. Undefined until it is first shown. */
  screen?: Box;
  /** What is drawn: the visible part and a margin. It changes far less often than the viewport. */
  area?: Box & { zoom: number };
  minZoom: number;
  showsAll: boolean;
}

export type Camera = ReturnType<typeof createCamera>;

/** Decides what one canvas looks at. xyflow does the panning and zooming, and reports back. */
export function createCamera() {
  const store = createStore<CameraState>()(() => ({
    viewport: { x: 0, y: 0, zoom: 1 },
    minZoom: USUAL_MIN_ZOOM,
    showsAll: true,
  }));
  const state = store.getState;
  let element: HTMLElement | undefined;
  let driver: ((viewport: Viewport, duration: number) => void) | undefined;
  let drawn: { flow: Flow; diagram: Diagram } | undefined;
  /** Until someone moves the view or edits, it is framed afresh when the canvas or flow changes. */
  let framing: (() => Viewport) | undefined;
  /** What was asked for while the canvas was hidden. */
  let pending: (() => void) | undefined;

  const diagram = () => drawn!.diagram;
  const isHidden = () => !state().screen || !element?.offsetWidth;

  /** The screen less what floats over it, which the stylesheet gives as `scroll-padding`. */
  function clearScreen(): Box {
    const { width, height } = state().screen!;
    const style = getComputedStyle(element!);
    const inset = (side: string) =>
      Number.parseFloat(style.getPropertyValue(`scroll-padding-${side}`)) || 0;
    const [x, y] = [inset('left'), inset('top')];
    return {
      x,
      y,
      width: Math.max(40, width - x - inset('right')),
      height: Math.max(40, height - y - inset('bottom')),
    };
  }

  function report(viewport: Viewport) {
    const { screen, area } = state();
    if (!screen) return;
    const { zoom } = viewport;
    const { bounds } = diagram();
    const shown = shownBy(viewport, screen);
    const serves = area && contains(area, shown) && zoom < area.zoom * 1.4;
    store.setState({
      viewport,
      area: serves
        ? area
        : { ...grown(shown, shown.width * OVERSCAN, shown.height * OVERSCAN), zoom },
      minZoom: Math.min(USUAL_MIN_ZOOM, fitted(bounds, screen).zoom / 2),
      showsAll: contains(shown, bounds),
    });
  }

  function move(viewport: Viewport, glides = false) {
    if (!glides || !driver) report(viewport);
    driver?.(viewport, glides ? GLIDE_MS : 0);
  }

  function steer(viewport: Viewport, glides?: boolean) {
    framing = undefined;
    move(viewport, glides);
  }

  function frame(view: () => Viewport) {
    framing = view;
    if (!isHidden()) move(view());
  }

  const open = () => frame(() => firstView(diagram(), clearScreen()));

  /** Brings the parts into view if they are not, and with `readable` also zooms in to them. */
  function show(parts: Partial<Selection>, readable = false) {
    if (isHidden()) return void (pending = () => show(parts, readable));
    const boxes = boxesOf(diagram(), parts);
    if (!boxes[0]) return;
    const { viewport } = state();
    const screen = clearScreen();
    const zoom = readable && viewport.zoom < READABLE_ZOOM ? 1 : viewport.zoom;
    const all = boundsOf(boxes);
    const fits = all.width * zoom <= screen.width && all.height * zoom <= screen.height;
    const target = fits ? all : boxes[0];
    if (zoom !== viewport.zoom) return steer(centredOn(centreOf(target), zoom, screen));
    if (contains(shownBy(viewport, grown(screen, 12)), target)) return;
    const next = including(viewport, grown(target, fits ? 24 : 0), screen);
    const isNear = Math.hypot(next.x - viewport.x, next.y - viewport.y) < screen.height;
    steer(next, isNear && !matchMedia('(prefers-reduced-motion: reduce)').matches);
  }

  function measure() {
    // Unlike a client rectangle, these ignore the transform of a dialog that is scaling in.
    const { offsetWidth: width, offsetHeight: height } = element!;
    const { screen, viewport } = state();
    if (!width || !height) return;
    store.setState({ screen: { x: 0, y: 0, width, height } });
    if (framing) move(framing());
    else if (screen && screen.width !== width) {
      move({ ...viewport, x: viewport.x + Math.round((width - screen.width) / 2) });
    } else report(viewport);
    const request = pending;
    pending = undefined;
    request?.();
  }

  /** Where a pointer is, in the canvas's own pixels. */
  function toScreen({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { x, y, width } = element!.getBoundingClientRect();
    const scale = width / element!.offsetWidth;
    return { x: (clientX - x) / scale, y: (clientY - y) / scale };
  }

  function toFlow(point: Point): Point {
    const { x, y, zoom } = state().viewport;
    return { x: (point.x - x) / zoom, y: (point.y - y) / zoom };
  }

  function zoomTo(zoom: number) {
    const screen = clearScreen();
    const allowed = Math.min(MAX_ZOOM, Math.max(state().minZoom, zoom));
    steer(centredOn(toFlow(centreOf(screen)), allowed, screen));
  }

  return {
    store,
    /** The geometry of the flow that is drawn. */
    diagram,
    /** Makes `flow` the one that is drawn, building on the geometry of the last. */
    draw(flow: Flow): Diagram {
      if (drawn?.flow !== flow) drawn = { flow, diagram: diagramOf(flow, drawn?.diagram) };
      return drawn.diagram;
    },
    /** Follows the element's size until the returned function is called. */
    mount(mounted: HTMLElement) {
      element = mounted;
      const observer = new ResizeObserver(measure);
      observer.observe(mounted);
      measure();
      return () => observer.disconnect();
    },
    driveWith(next: typeof driver) {
      driver = next;
      driver?.(state().viewport, 0);
    },
    report,
    /** Keeps the view where it is from now on. */
    release: () => void (framing = undefined),
    /** Takes in a changed flow. One that is no longer in view at all is opened afresh. */
    refresh() {
      const { screen, viewport } = state();
      if (framing) frame(framing);
      else if (screen && overlaps(shownBy(viewport, screen), diagram().bounds)) report(viewport);
      else open();
    },
    open,
    fit: () => frame(() => fitted(diagram().bounds, clearScreen())),
    show,
    zoomTo,
    zoomBy: (factor: number) => zoomTo(state().viewport.zoom * factor),
    centreOn: (point: Point) => steer(centredOn(point, state().viewport.zoom, state().screen!)),
    panBy(by: Point) {
      const { x, y, zoom } = state().viewport;
      steer({ x: x + by.x, y: y + by.y, zoom });
    },
    centre: () => toFlow(centreOf(clearScreen())),
    toScreen,
    toFlow,
    fromFlow(point: Point): Point {
      const { x, y, zoom } = state().viewport;
      return { x: point.x * zoom + x, y: point.y * zoom + y };
    },
    element: () => element!,
    focus: () => element?.focus({ preventScroll: true }),
  };
}
