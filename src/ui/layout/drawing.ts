import type { Link } from '../../core/model/graph.ts';
import {
  boundsOf,
  offsetBetween,
  overlaps,
  routeBounds,
  samePoint,
  shiftRoute,
  type Box,
  type Route,
} from './geometry.ts';
import type { Placement } from './placement.ts';
import { tidyOffset } from './positions.ts';
import { findRoute, fits } from './router.ts';
import { Scene } from './scene.ts';

/** Up to this many edges are routed at once, so that their order cannot depend on the viewport. */
const MOST_EAGER = 200;
/** How far an edge that has not been routed yet is assumed to stray from its ends. */
const STRAY = 400;
/** When no more nodes than this have moved, edges that went round them are routed afresh. */
const MOST_VACATED = 16;

/** The boxes and routes of a flow as it is arranged, in the frame that runs downwards. */
export class Drawing {
  readonly placement: Placement;
  readonly boxes: readonly Box[];
  private readonly routes: (Route | undefined)[];
  private readonly extents: (Box | undefined)[];
  private readonly scene = new Scene();

  constructor(placement: Placement, boxes: readonly Box[], previous?: Drawing) {
    const { links } = placement.graph;
    const offset = tidyOffset(boxes, placement);
    this.placement = placement;
    this.boxes = boxes;
    this.routes = placement.routes.map((route) => offset && shiftRoute(route, offset));
    this.extents = links.map(() => undefined);
    if (offset) return;
    for (const box of boxes) this.scene.add(box, 'solid');
    let left = links.filter(({ index, source, target }) => {
      const [from, to] = [placement.boxes[source.index]!, placement.boxes[target.index]!];
      return !this.adopt(links[index]!, placement.routes[index]!, from, to);
    });
    if (previous?.placement.direction === placement.direction) left = this.inherit(left, previous);
    if (left.length <= MOST_EAGER) for (const link of left) this.route(link);
  }

  route(link: Link): Route {
    const { index, source, target } = link;
    if (this.routes[index]) return this.routes[index];
    const { placement, boxes, scene } = this;
    const lane = placement.routes[index]!.insert.x;
    const route = findRoute({
      scene,
      link,
      direction: placement.direction,
      from: boxes[source.index]!,
      to: boxes[target.index]!,
      lanes: [source, target].map(
        (end) => lane + boxes[end.index]!.x - placement.boxes[end.index]!.x,
      ),
    });
    this.extents[index] = undefined;
    this.keep(link, route);
    return route;
  }

  /** The bounds of the edge's route or, while it has none, of its ends. */
  extent({ index, source, target }: Link): Box {
    const route = this.routes[index];
    return (this.extents[index] ??= route
      ? routeBounds(route)
      : boundsOf([this.boxes[source.index]!, this.boxes[target.index]!]));
  }

  mayTouch(link: Link, area: Box): boolean {
    return overlaps(this.extent(link), area, this.routes[link.index] ? 16 : STRAY);
  }

  private keep(link: Link, route: Route) {
    this.routes[link.index] = route;
    this.scene.addRoute(route, link);
  }

  /** Takes over a route made for `from` and `to`, if both have moved alike and it is still clear. */
  private adopt(link: Link, route: Route, from: Box, to: Box): boolean {
    const [source, target] = [this.boxes[link.source.index]!, this.boxes[link.target.index]!];
    const offset = offsetBetween(from, source);
    if (from.width !== source.width || to.width !== target.width) return false;
    if (!samePoint(offset, offsetBetween(to, target))) return false;
    const moved = shiftRoute(route, offset);
    if (!fits(this.scene, link, moved)) return false;
    this.keep(link, moved);
    return true;
  }

  /** Takes over what it can from the drawing before, and gives the edges that are left. */
  private inherit(links: Link[], { placement, boxes, routes }: Drawing): Link[] {
    const { byId } = this.placement.graph;
    const vacated = boxes.filter((box, index) => {
      const vertex = byId.get(placement.graph.vertices[index]!.node.id);
      return !vertex || !samePoint(box, this.boxes[vertex.index]!);
    });
    if (vacated.length > MOST_VACATED) vacated.length = 0;
    return links.filter((link) => {
      const { id, from, to } = link.edge;
      const old = placement.graph.byId.get(from)?.outgoing.find(({ edge }) => edge.id === id);
      const route = old?.edge.to === to && routes[old.index];
      if (!route || vacated.some((box) => overlaps(box, routeBounds(route), 32))) return true;
      return !this.adopt(link, route, boxes[old.source.index]!, boxes[old.target.index]!);
    });
  }
}
