import { FORMAT_VERSION, type Flow, type Point } from '../../core/model/flow.ts';
import { diagramOf, type Box } from '../../ui/layout/diagram.ts';
import type { ProcessModel, Written } from './model.ts';

const MARGIN = 120;
const EVENT = { width: 36, height: 36 };
const GATEWAY = { width: 40, height: 40 };
const LABEL = { width: 90, height: 30 };
const TASK = { width: 160, height: 72 };

const isEvent = ({ $type }: Written) => $type.endsWith('Event');
const isGateway = ({ $type }: Written) => $type.endsWith('Gateway');
const centreOf = ({ x, y, width, height }: Box) => ({ x: x + width / 2, y: y + height / 2 });

/** The node whose room and ports suit an element. */
function standInType(shape: Written) {
  if (shape.$type === 'bpmn:StartEvent') return 'START';
  if (shape.$type === 'bpmn:EndEvent') return shape.eventDefinitions ? 'REJECT' : 'END';
  return isGateway(shape) ? 'EXCLUSIVE_GATEWAY' : 'TASK';
}

/** The process as a flow that is only ever laid out. The way on comes first, so that it runs straight. */
function standIn({ shapes, connections }: ProcessModel): Flow {
  const isAside = ({ element, source, after }: ProcessModel['connections'][number]) =>
    Number(source.default === element) + Number(after !== undefined) * 2;
  return {
    formatVersion: FORMAT_VERSION,
    code: '',
    version: 0,
    layout: { direction: 'horizontal' },
    nodes: shapes
      .filter((shape) => !shape.attachedToRef)
      .map((shape) => ({ id: shape.id, type: standInType(shape) })),
    edges: connections
      .toSorted((a, b) => isAside(a) - isAside(b))
      .map(({ element, source, target, after }) => ({
        id: element.id,
        from: (after ?? source).id,
        to: target.id,
      })),
  };
}

/** The middle of the side of `box` that faces `point`. */
function portTowards(box: Box, point: Point): Point {
  const centre = centreOf(box);
  const [dx, dy] = [point.x - centre.x, point.y - centre.y];
  return Math.abs(dx) > Math.abs(dy)
    ? { x: centre.x + (Math.sign(dx) * box.width) / 2, y: point.y }
    : { x: point.x, y: centre.y + (Math.sign(dy) * box.height) / 2 };
}

/** From a boundary event straight out of its task, then over to the target. */
function boundaryRoute(event: Box, host: Box, target: Box): Point[] {
  const [from, to] = [centreOf(event), centreOf(target)];
  const outward = Math.sign(from.y - centreOf(host).y);
  const start = { x: from.x, y: from.y + (outward * event.height) / 2 };
  if ((to.y - start.y) * outward > 0)
    return [start, { x: from.x, y: to.y }, { x: target.x, y: to.y }];
  const y = start.y + outward * 20;
  return [
    start,
    { x: from.x, y },
    { x: to.x, y },
    { x: to.x, y: to.y + (outward * target.height) / 2 },
  ];
}

/** The diagram of a process: the canvas's own layout from left to right, at BPMN's sizes. */
export function drawProcess(model: ProcessModel, process: Written): Written {
  const { bounds, box, route } = diagramOf(standIn(model));
  const boxes = new Map<Written, Box>();
  for (const shape of model.shapes) {
    if (shape.attachedToRef) continue;
    const { x, y } = centreOf(box(shape.id)!);
    const size = isEvent(shape) ? EVENT : isGateway(shape) ? GATEWAY : TASK;
    boxes.set(shape, { x: x - size.width / 2, y: y - size.height / 2, ...size });
  }
  const attached = new Map<Written, number>();
  const routes = model.connections.map(({ element, source, target }) => {
    const to = boxes.get(target)!;
    const host = source.attachedToRef as Written | undefined;
    if (!host) {
      const { points } = route(element.id)!;
      return [
        portTowards(boxes.get(source)!, points[0]!),
        ...points.slice(1, -1),
        portTowards(to, points.at(-1)!),
      ];
    }
    const task = boxes.get(host)!;
    const place = attached.get(host) ?? 0;
    attached.set(host, place + 1);
    const rim = centreOf(to).y < centreOf(task).y ? task.y : task.y + task.height;
    const x = task.x + task.width - EVENT.width - 2 - (place % 4) * (EVENT.width + 4);
    boxes.set(source, { x, y: rim - EVENT.height / 2, ...EVENT });
    return boundaryRoute(boxes.get(source)!, task, to);
  });

  const onPage = <Place extends Point>(place: Place) => ({
    ...place,
    x: Math.round(place.x - bounds.x + MARGIN),
    y: Math.round(place.y - bounds.y + MARGIN),
  });
  const drawn = (type: string, element: Written, properties: object) =>
    model.create(`bpmndi:${type}`, {
      id: model.claimId(`${element.id}_di`),
      bpmnElement: element,
      ...properties,
    });
  // Left to itself, bpmn-js puts a name on top of the connection that leaves downwards.
  const labelAt = (x: number, y: number) =>
    model.create('bpmndi:BPMNLabel', {
      bounds: model.create('dc:Bounds', onPage({ x, y, ...LABEL })),
    });
  const gatewayLabel = ({ x, y }: Box) => labelAt(x - LABEL.width, y - LABEL.height / 2);
  const branchLabel = (room: Box | undefined) =>
    room && labelAt(centreOf(room).x - LABEL.width / 2, centreOf(room).y - LABEL.height);
  const planeElement = [
    ...model.shapes.map((shape) =>
      drawn('BPMNShape', shape, {
        bounds: model.create('dc:Bounds', { ...onPage(boxes.get(shape)!) }),
        label: shape.name && isGateway(shape) ? gatewayLabel(boxes.get(shape)!) : undefined,
        isMarkerVisible: shape.$type === 'bpmn:ExclusiveGateway' || undefined,
      }),
    ),
    ...model.connections.map(({ element }, index) =>
      drawn('BPMNEdge', element, {
        label: element.name ? branchLabel(route(element.id)?.label) : undefined,
        waypoint: routes[index]!.map((point) => model.create('dc:Point', onPage(point))),
      }),
    ),
  ];
  const plane = drawn('BPMNPlane', process, { planeElement });
  return model.create('bpmndi:BPMNDiagram', { id: model.claimId('diagram'), plane });
}
