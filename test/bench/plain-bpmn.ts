import { diagramOf } from '../../src/ui/layout/diagram.ts';

const TAGS = {
  START: 'startEvent',
  END: 'endEvent',
  TASK: 'userTask',
  EXCLUSIVE_GATEWAY: 'exclusiveGateway',
  PARALLEL_GATEWAY_FORK: 'parallelGateway',
  PARALLEL_GATEWAY_JOIN: 'parallelGateway',
};

const NAMESPACES = `xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL"
  xmlns:bpmndi="http://www.omg.org/spec/BPMN/20100524/DI"
  xmlns:dc="http://www.omg.org/spec/DD/20100524/DC" xmlns:di="http://www.omg.org/spec/DD/20100524/DI"
  xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"`;

const escaped = (text) => text.replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const isGuarded = ({ condition }) => condition && condition !== 'default';

/**
 * The same nodes, edges, names and positions as BPMN. The package's own export would burden the
 * peers with extra gateways, Camunda's extensions and a copy of the flow.
 */
export function plainBpmn(flow, expressionOf = (condition) => condition) {
  const { graph, box, route } = diagramOf(flow);
  const nodes = graph.vertices.map(({ node, incoming, outgoing }) => {
    const otherwise = outgoing.find(({ edge }) => edge.condition === 'default')?.edge.id;
    return `<${TAGS[node.type]} id="${node.id}" ${node.name ? `name="${node.name}"` : ''}
      ${otherwise ? `default="${otherwise}"` : ''}>
      ${incoming.map(({ edge }) => `<incoming>${edge.id}</incoming>`).join('')}
      ${outgoing.map(({ edge }) => `<outgoing>${edge.id}</outgoing>`).join('')}
    </${TAGS[node.type]}>`;
  });
  const edges = flow.edges.map((edge) => {
    const ends = `id="${edge.id}" sourceRef="${edge.from}" targetRef="${edge.to}"`;
    if (!isGuarded(edge)) return `<sequenceFlow ${ends} />`;
    return `<sequenceFlow ${ends} name="${escaped(edge.condition)}">
      <conditionExpression xsi:type="tFormalExpression">${escaped(expressionOf(edge.condition))}</conditionExpression>
    </sequenceFlow>`;
  });
  const shapes = flow.nodes.map(({ id }) => {
    const { x, y, width, height } = box(id);
    return `<bpmndi:BPMNShape id="${id}_di" bpmnElement="${id}">
      <dc:Bounds x="${x}" y="${y}" width="${width}" height="${height}" /></bpmndi:BPMNShape>`;
  });
  const lines = flow.edges.map(({ id }) => {
    const points = route(id).points.map(({ x, y }) => `<di:waypoint x="${x}" y="${y}" />`);
    return `<bpmndi:BPMNEdge id="${id}_di" bpmnElement="${id}">${points.join('')}</bpmndi:BPMNEdge>`;
  });
  return `<definitions ${NAMESPACES} id="definitions" targetNamespace="bench">
    <process id="process" isExecutable="true">${nodes.join('')}${edges.join('')}</process>
    <bpmndi:BPMNDiagram id="diagram"><bpmndi:BPMNPlane id="plane" bpmnElement="process">
      ${shapes.join('')}${lines.join('')}
    </bpmndi:BPMNPlane></bpmndi:BPMNDiagram>
  </definitions>`;
}
