import type { Point } from '../../core/model/flow.ts';
import type { Link, Vertex } from '../../core/model/graph.ts';
import {
  boundsOf,
  offsetBetween,
  overlaps,
  routeBounds,
  samePoint,
  shift,
  shiftRoute,
  type Box,
  type Route,
} from './geometry.ts';
import type { Placement } from './placement.ts';
import { tidyOffset } from './positions.ts';
import { findRoute, fits, plainLines, roundTheSide } from './router.ts';
import { Scene } from './scene.ts';

/** Up to this many edges are routed at once, so that their order cannot depend on the viewport. */
const MOST_EAGER = 200;
/** How far an edge that has not been routed yet is assumed to stray. */
const STRAY = 300;
/** When no more nodes than this have moved, edges that went round them are routed afresh. */
const MOST_VACATED = 16;
/** Items that routing may look at: a fund for the whole drawing, and a grant for each edge. */
const FUND = 12_000_000;
const GRANT = 4000;

interface Snapshot {
  readonly placement: Placement;
  readonly boxes: readonly Box[];
  readonly routes: readonly (Route | undefined)[];
}

/**
 * The boxes and routes of a flow as it is arranged, in the frame that runs downwards. Unless the
 * arrangement is the tidy one, each route is checked against all made before it, so edges can be
 * routed in any order and only when they are asked for.
 */
export class Drawing implements Snapshot {
  readonly placement: Placement;
  readonly boxes: readonly Box[];
  readonly routes: (Route | undefined)[];
  /** By `Link.index`: around each route or, while there is none, where it is expected. */
  readonly extents: Box[];
  private readonly offset: Point | undefined;
  private readonly previous: Snapshot | undefined;
  private readonly tried = new Set<Link>();
  private vacated: Box[] | undefined;
  private scene: Scene | undefined;

  /** With `isPaced`, the caller asks for every route in the flow's order, and may pause in between. */
  constructor(placement: Placement, boxes: readonly Box[], previous?: Snapshot, isPaced = false) {
    const { links } = placement.graph;
    const offset = tidyOffset(boxes, placement);
    this.placement = placement;
    this.boxes = boxes;
    this.offset = offset;
    this.routes = links.map(() => undefined);
    this.extents = placement.extents.map((extent, index) => {
      const { source, target } = links[index]!;
      const nudge = offset ?? this.nudgeOf(source);
      const moved = nudge.x || nudge.y ? shift(extent, nudge) : extent;
      const to = boxes[target.index]!;
      return offset || overlaps(moved, to) ? moved : boundsOf([moved, to]);
    });
    if (offset) return;
    if (previous?.placement.direction === placement.direction) {
      // Holding on to the drawing itself would keep every earlier one alive.
      const { routes } = previous;
      this.previous = { placement: previous.placement, boxes: previous.boxes, routes };
    }
    if (links.length <= MOST_EAGER) {
      this.takeOver(links);
      if (!isPaced) for (const link of links) this.route(link);
    }
  }

  route(link: Link): Route {
    const { index } = link;
    const { placement, routes, offset } = this;
    if (offset) return (routes[index] ??= shiftRoute(placement.route(link), offset));
    if (!routes[index]) this.takeOver([link]);
    if (routes[index]) return routes[index];
    // Edges that can stay as they are come first, and this one finds its way among them.
    this.takeOver(this.linksNear(this.extents[index]!));
    const scene = this.drawn();
    scene.allowance = Math.max(scene.allowance, 0) + GRANT;
    const route = findRoute({ scene, direction: placement.direction, ...this.endsOf(link) });
    this.keep(link, route);
    return route;
  }

  /** The edge's route if it has one, and otherwise a likely line that is checked against nothing. */
  sketch(link: Link): readonly Point[] {
    const known = this.routes[link.index];
    if (known) return known.points;
    const nudge = this.nudgeOf(link.source);
    if (samePoint(nudge, this.nudgeOf(link.target))) {
      return shiftRoute(this.placement.route(link), nudge).points;
    }
    const ends = this.endsOf(link);
    return plainLines(ends)[0] ?? roundTheSide(ends.from, ends.to);
  }

  /** The edges that may show in the area. */
  linksNear(area: Box): Link[] {
    const { extents, routes, offset } = this;
    return this.placement.graph.links.filter(({ index }) =>
      overlaps(extents[index]!, area, offset || routes[index] ? 16 : STRAY),
    );
  }

  private endsOf(link: Link) {
    const { source, target } = link;
    const lane = this.placement.route(link).insert.x;
    const lanes = [lane + this.nudgeOf(source).x, lane + this.nudgeOf(target).x];
    return { link, from: this.boxes[source.index]!, to: this.boxes[target.index]!, lanes };
  }

  private drawn(): Scene {
    return (this.scene ??= new Scene(this.boxes, FUND));
  }

  private nudgeOf({ index }: Vertex): Point {
    return offsetBetween(this.placement.boxes[index]!, this.boxes[index]!);
  }

  private keep(link: Link, route: Route) {
    this.routes[link.index] = route;
    this.extents[link.index] = routeBounds(route);
    this.drawn().addRoute(route, link);
  }

  /** Gives edges their tidy route or else the one that they had before, where that is still clear. */
  private takeOver(links: readonly Link[]) {
    const { placement, tried } = this;
    const left = links.filter(
      (link) =>
        !tried.has(link) &&
        tried.add(link) &&
        !this.adopt(link, link, placement.boxes, placement.route),
    );
    for (const link of left) this.inherit(link);
  }

  private inherit(link: Link) {
    if (!this.previous) return;
    const { placement, boxes, routes } = this.previous;
    const { id, from, to } = link.edge;
    const old = placement.graph.byId.get(from)?.outgoing.find(({ edge }) => edge.id === id);
    const route = old?.edge.to === to && routes[old.index];
    if (!route) return;
    const vacated = (this.vacated ??= boxes.filter((box, index) => {
      const vertex = this.placement.graph.byId.get(placement.graph.vertices[index]!.node.id);
      return !vertex || !samePoint(box, this.boxes[vertex.index]!);
    }));
    const bounds = routeBounds(route);
    if (vacated.length > MOST_VACATED || !vacated.some((box) => overlaps(box, bounds, 32))) {
      this.adopt(link, old, boxes, () => route);
    }
  }

  /** Takes the route that `old` has among `boxes`, if both ends have moved alike and it fits. */
  private adopt(link: Link, old: Link, boxes: readonly Box[], routeOf: Placement['route']) {
    const [from, to] = [boxes[old.source.index]!, boxes[old.target.index]!];
    const [source, target] = [this.boxes[link.source.index]!, this.boxes[link.target.index]!];
    const offset = offsetBetween(from, source);
    if (from.width !== source.width || to.width !== target.width) return false;
    if (!samePoint(offset, offsetBetween(to, target))) return false;
    const route = shiftRoute(routeOf(old), offset);
    if (!fits(this.drawn(), link, route)) return false;
    this.keep(link, route);
    return true;
  }
}
