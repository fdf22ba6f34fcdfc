import { parseCondition } from '../../core/condition/parse.ts';
import { printCondition } from '../../core/condition/print.ts';
import type { Field } from '../../core/model/field.ts';
import { isDefaultEdge, type Flow } from '../../core/model/flow.ts';
import { buildGraph, hasBranches, type Graph, type Link } from '../../core/model/graph.ts';
import { nodeTitle } from '../../core/model/node-title.ts';
import { NODE_ROLES } from '../../core/model/node.ts';
import { pairInclusiveForks } from '../../core/validation/inclusive-pairs.ts';
import { validateGraph } from '../../core/validation/validate-graph.ts';
import { ORIGINAL_PROPERTY } from '../bpmn/element.ts';
import { say } from '../messages.ts';
import { refuseExport, type Exported } from '../refuse-export.ts';
import { drawProcess } from './drawing.ts';
import { toFeel } from './feel.ts';
import { ProcessModel, ZEEBE, type Properties } from './model.ts';
import type { Ends } from './paths.ts';
import { writeNode } from './steps.ts';

/** The first release with converging inclusive gateways and calls by version tag. */
const CAMUNDA_VERSION = '8.6.0';

function writeNodes(model: ProcessModel, graph: Graph, ids: readonly string[]): Ends[] {
  const inclusiveJoins = new Set([...pairInclusiveForks(graph).values()].map(({ join }) => join));
  return graph.vertices.map((vertex) => {
    const { node, index } = vertex;
    const step = nodeTitle(vertex);
    const isGateway = /choice|fork|join/.test(NODE_ROLES[node.type]);
    const name = typeof step === 'string' ? step : isGateway ? undefined : step.message;
    return writeNode(node, {
      model,
      step,
      joinsInclusive: inclusiveJoins.has(vertex),
      add: (type, extensions = [], properties = {}) =>
        model.add(type, {
          id: ids[index],
          name,
          extensionElements: model.extensions(extensions, { meta: node.meta }),
          ...properties,
        }),
    });
  });
}

function branchOf(
  model: ProcessModel,
  { edge, source }: Link,
  fields: Map<string, Field>,
): Properties {
  const parsed = hasBranches(source) && !isDefaultEdge(edge) && parseCondition(edge.condition!);
  if (!parsed || !parsed.ok) return {};
  const { feel, doubts } = toFeel(parsed.expression, fields);
  for (const doubt of new Set(doubts)) {
    const message = say('bpmn.lost-condition', {
      step: nodeTitle(source),
      text: printCondition(doubt),
    });
    model.note(message, edge.id, true);
  }
  return { name: edge.condition, conditionExpression: model.expression(`=${feel}`) };
}

/** Writes the flow as an executable Camunda 8 process with its diagram. */
export async function exportBpmn(flow: Flow): Promise<Exported> {
  // The host's own kinds of approver are its to supply there too.
  const issues = validateGraph(flow).filter(({ rule }) => rule !== 'approver-kind');
  const refused = refuseExport(flow, 'BPMN', issues);
  if (refused) return refused;

  const graph = buildGraph(flow);
  const model = new ProcessModel();
  const processId = model.claimId(flow.code);
  const nodeIds = graph.vertices.map(({ node }) => model.claimId(node.id));
  const edgeIds = graph.links.map(({ edge }) => model.claimId(edge.id));
  model.note(say('bpmn.host-form'), undefined);
  model.note(say('bpmn.no-commands'), undefined);
  const ends = writeNodes(model, graph, nodeIds);
  const fields = new Map(flow.form?.map((field) => [field.key, field]));
  for (const link of graph.links) {
    const { edge, source, target, index } = link;
    const { exit, onward } = ends[source.index]!;
    const element = model.connect(exit, ends[target.index]!.entry, {
      id: edgeIds[index],
      ...(onward ?? branchOf(model, link, fields)),
      ...(edge.name && { name: edge.name }),
      extensionElements: model.extensions([], { meta: edge.meta }),
    });
    if (hasBranches(source) && isDefaultEdge(edge)) exit.default = element;
  }

  const process = model.create('Process', {
    id: processId,
    name: flow.name,
    isExecutable: true,
    extensionElements: model.extensions(
      [model.zeebe('versionTag', { value: String(flow.version) })],
      // Scenarios are left out, since they may hold real people's requests.
      { meta: flow.meta, [ORIGINAL_PROPERTY]: { ...flow, scenarios: undefined } },
    ),
    flowElements: [...model.shapes, ...model.connections.map(({ element }) => element)],
  });
  const definitions = model.create('Definitions', {
    id: model.claimId('definitions'),
    targetNamespace: 'http://bpmn.io/schema/bpmn',
    exporter: 'approval-flow-designer',
    'xmlns:zeebe': ZEEBE,
    'xmlns:modeler': 'http://camunda.org/schema/modeler/1.0',
    'modeler:executionPlatform': 'Camunda Cloud',
    'modeler:executionPlatformVersion': CAMUNDA_VERSION,
    rootElements: [process, ...model.messages.values()],
    diagrams: [drawProcess(model, process)],
  });
  const { xml } = await model.moddle.toXML(definitions, { format: true });
  return { ok: true, text: xml, notes: model.notes };
}
