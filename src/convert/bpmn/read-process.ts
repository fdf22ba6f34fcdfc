import { DEFAULT_CONDITION } from '../../core/model/flow.ts';
import { buildGraph } from '../../core/model/graph.ts';
import { quoted } from '../draft/draft.ts';
import { say } from '../messages.ts';
import type { Boundary } from './boundaries.ts';
import type { Contents } from './contents.ts';
import { kindOf, nameOf, triggerOf, type Element } from './element.ts';
import { translateExpression } from './expressions.ts';
import { noteExtensions } from './extensions.ts';
import { addNode } from './nodes.ts';
import { addPassage, type Reading } from './reading.ts';

/** Gives every element its id in the flow: its own, unless it has none or another took it first. */
function assignIds({ draft }: Reading, elements: readonly Element[]): Map<Element, string> {
  const used = new Set<string>();
  return new Map(
    elements.map((element) => {
      const { id } = element;
      if (!id || used.has(id)) return [element, draft.freshId(id || kindOf(element))];
      used.add(id);
      return [element, draft.idFor(id)];
    }),
  );
}

/** The boundary event, on the nearest subprocess around it, that catches what an error end throws. */
function catcherOf(end: Element, attached: Map<string | undefined, Element[]>) {
  const errorOf = (event: Element) => event.eventDefinitions?.[0]?.errorRef;
  if (triggerOf(end) !== 'error') return undefined;
  for (let scope = end.$parent; scope; scope = scope.$parent) {
    const catchers = attached.get(scope.id)?.filter((event) => triggerOf(event) === 'error') ?? [];
    const catcher =
      catchers.find((event) => errorOf(event) === errorOf(end)) ??
      catchers.find((event) => !errorOf(event));
    if (catcher) return catcher;
  }
  return undefined;
}

function addNodes(reading: Reading, { nodes, inlined }: Contents, ids: Map<Element, string>) {
  const { draft } = reading;
  const exits = new Map<string, string>();
  for (const scope of inlined) {
    const id = ids.get(scope)!;
    exits.set(id, addPassage(reading, draft.freshId(`${id}_done`), nameOf(scope)).id);
    reading.beside.set(exits.get(id)!, { id, side: 1 });
    draft.inform(say('bpmn.inlined', { step: nameOf(scope) ?? id }), id);
  }
  const events = nodes.filter((element) => kindOf(element) === 'boundaryEvent');
  const attached = Map.groupBy(events, ({ attachedToRef }) => attachedToRef);
  const inner = nodes.filter(({ $parent }) => inlined.has($parent!));
  const catchers = new Map(
    inner.map((end) => [end, kindOf(end) === 'endEvent' && catcherOf(end, attached)]),
  );
  const caught = new Set(catchers.values());
  const forking = new Set(
    inner
      .filter((node) => /^(parallel|inclusive)Gateway/.test(kindOf(node)))
      .map(({ $parent }) => $parent),
  );
  const boundaries: Boundary[] = [];

  function add(element: Element, id: string) {
    const name = nameOf(element);
    const kind = kindOf(element);
    const scopeId = inlined.has(element.$parent!) && ids.get(element.$parent!)!;
    const catcher = catchers.get(element);
    if (inlined.has(element) || caught.has(element)) return addPassage(reading, id, name);
    if (kind === 'boundaryEvent') {
      const node = draft.add({ id, type: 'WAIT', name: name ?? id });
      const hostId = draft.idFor(element.attachedToRef || id);
      boundaries.push({ element, node, hostId: exits.get(hostId) ?? hostId });
      return node;
    }
    const leavesScope = kind === 'endEvent' && (catcher || triggerOf(element) !== 'error');
    if (!scopeId || (kind !== 'startEvent' && !leavesScope)) return addNode(reading, element, id);
    const node = addPassage(reading, id, name);
    if (kind === 'startEvent') draft.connect(scopeId, id);
    else draft.connect(id, catcher ? ids.get(catcher)! : exits.get(scopeId)!);
    if ((catcher || triggerOf(element) === 'terminate') && forking.has(element.$parent)) {
      draft.unsettle(node, say('bpmn.inlined-parallel', { step: name ?? id }));
    }
    return node;
  }

  for (const element of nodes) noteExtensions(reading, element, add(element, ids.get(element)!));
  return { exits, boundaries };
}

function addFlows(
  reading: Reading,
  contents: Contents,
  ids: Map<Element, string>,
  exits: Map<string, string>,
) {
  const { draft } = reading;
  const elements = new Map(contents.nodes.map((element) => [ids.get(element)!, element]));
  const known = new Set(elements.keys());
  for (const flow of contents.flows) {
    const id = ids.get(flow)!;
    if (!flow.sourceRef || !flow.targetRef) {
      draft.inform(say('bpmn.no-end', { step: nameOf(flow) ?? id }), id);
      continue;
    }
    const [from, to] = [draft.idFor(flow.sourceRef), draft.idFor(flow.targetRef)];
    for (const end of [from, to]) {
      if (!known.has(end)) draft.addPlaceholder(end, undefined, 'flowNode');
      known.add(end);
    }
    const source = elements.get(from);
    const edge = draft.connect(exits.get(from) ?? from, to, { id, name: nameOf(flow) });
    const written = flow.conditionExpression?.body?.trim();
    if (flow.id && source?.default === flow.id) edge.condition = DEFAULT_CONDITION;
    else if (written) edge.condition = translateExpression(written);
    if (written && edge.condition === undefined) {
      const step = (source && nameOf(source)) ?? from;
      draft.unsettle(edge, say('convert.condition', { step, value: quoted(written) }));
    }
    noteExtensions(reading, flow, edge);
  }
}

/** A link event jumps to the catching one of the same name. */
function addLinks({ draft }: Reading, { nodes }: Contents, ids: Map<Element, string>): void {
  const links = nodes.filter((element) => triggerOf(element) === 'link');
  for (const group of Map.groupBy(
    links,
    (link) => link.eventDefinitions![0]!.name || link.name,
  ).values()) {
    const target = group.find((link) => kindOf(link) === 'intermediateCatchEvent');
    for (const link of group) {
      const throws = kindOf(link) === 'intermediateThrowEvent';
      if (target && throws) draft.connect(ids.get(link)!, ids.get(target)!);
    }
  }
}

/** BPMN lets a process leave out its start and end: it begins and ends wherever connections do. */
function addImpliedEvents({ draft, beside }: Reading, boundaries: readonly Boundary[]): void {
  const { vertices } = buildGraph(draft);
  const attached = new Set(boundaries.map(({ node }) => node.id));
  if (!draft.nodes.some(({ type }) => type === 'START')) {
    const { id } = draft.add({ id: draft.freshId('start'), type: 'START' });
    for (const { node, incoming } of vertices) {
      if (incoming.length > 0 || attached.has(node.id)) continue;
      beside.set(id, { id: node.id, side: -1 });
      draft.connect(id, node.id);
    }
  }
  if (!draft.nodes.some(({ type }) => type === 'END')) {
    const { id } = draft.add({ id: draft.freshId('end'), type: 'END' });
    for (const { node, outgoing } of vertices) {
      if (outgoing.length > 0 || node.type === 'REJECT') continue;
      beside.set(id, { id: node.id, side: 1 });
      draft.connect(node.id, id);
    }
  }
}

/** Puts a process's elements and connections into the draft as they are drawn. */
export function readProcess(reading: Reading, contents: Contents): Boundary[] {
  const ids = assignIds(reading, [...contents.nodes, ...contents.flows]);
  const { exits, boundaries } = addNodes(reading, contents, ids);
  addFlows(reading, contents, ids, exits);
  addLinks(reading, contents, ids);
  addImpliedEvents(reading, boundaries);
  return boundaries;
}
