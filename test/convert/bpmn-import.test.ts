import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { decodeFile, exportFlow, importFlow } from 'approval-flow-designer/convert';
import { diagramOf } from '../../src/ui/layout/diagram.ts';
import { overlaps } from '../../src/ui/layout/geometry.ts';
import { everyKind, oddNames } from './flows.ts';
import { askedFor, bpmn, bpmnClaim, connections, imported, tasks } from './sources.ts';

const branching = (condition) =>
  bpmn(`${tasks('a')}<exclusiveGateway id="size" default="size-end"/>`, [
    `start -> size [${condition}] -> a -> end`,
    'size -> end',
  ]);
const only = (element) => bpmn(element, 'start -> a -> end');

function expectNoOverlaps(flow) {
  const boxes = flow.nodes.map(({ id }) => ({
    id,
    ...flow.layout.nodes[id],
    ...diagramOf(flow).box(id),
  }));
  expect(boxes.filter((a) => boxes.some((b) => a !== b && overlaps(a, b)))).toEqual([]);
}

describe('conditions', () => {
  test.each([
    ["${amount > 5000 && kind eq 'a or b'}", 'amount > 5000 && kind == "a or b"'],
    ["#{days ge '3' or not urgent}", 'days >= 3 || !urgent'],
    ["${kind.equals('x') and execution.getVariable('n') mod 2 ne 0}", 'kind == "x" && n % 2 != 0'],
    ['${not empty note}', 'note != ""'],
    ['${n != null && n lt 3}', 'n != nil && n < 3'],
    ['${金额le > 1}', '金额le > 1'],
    ['= kind = "a=b" and not(urgent)', 'kind == "a=b" && !urgent'],
    ['=n between 1 and 5 or m in [2..3]', '(1 <= n && n <= 5) || (2 <= m && m <= 3)'],
    ['=list contains(tags, "it") or kind in ("a", "b")', '"it" in tags || kind in ["a", "b"]'],
    [
      '=starts with(city, "P") and sum(items.price) > `unit price`',
      'city startsWith "P" && sum(items, .price) > $env["unit price"]',
    ],
    ["bpmn:getDataObject('kind') = 'x'", 'kind == "x"'],
  ])('%s is carried over', async (source, condition) => {
    const { lines, rules } = await imported(branching(source));
    expect(lines).toContain(`size [${condition}] -> a`);
    expect(rules).toEqual([]);
  });

  test.each([
    '${service.check(amount)}',
    '${a} and ${b}',
    '=a + b between 1 and 2',
    'Yes',
    'return amount > 5;',
  ])('%s is not, and leaves its branch in error', async (source) => {
    const { doubts, lines } = await imported(branching(source));
    expect(doubts).toEqual(['size-a convert.condition']);
    expect(lines).toContain('size -> a');
  });

  test.each(['${approved}', "${check == 'true'}"])(
    'the decision in %s is not silently handed to the applicant',
    async (source) => {
      expect((await imported(branching(source))).doubts).toEqual(['size-a bpmn.decision']);
    },
  );
});

test('what a gateway reads straight after a service task is not silently handed to the applicant', async () => {
  const elements = `<serviceTask id="rate" c:topic="rate"/><exclusiveGateway id="size" default="size-end"/>${tasks('a')}`;
  const { doubts, node } = await imported(
    bpmn(elements, ['start -> rate -> size [${risk > 5}] -> a -> end', 'size -> end']),
  );
  expect(node('rate')).toMatchObject({ type: 'ACTION', action: 'rate' });
  expect(doubts).toEqual(['size-a bpmn.decision']);
});

describe('people', () => {
  const vote = (done, more = '') =>
    `<userTask id="a"><extensionElements><z:assignmentDefinition assignee="=who"/></extensionElements>
      <multiInstanceLoopCharacteristics ${more}><extensionElements><z:loopCharacteristics inputCollection='=["a","b"]' inputElement="who"/></extensionElements>
      <completionCondition>${done}</completionCondition></multiInstanceLoopCharacteristics></userTask>`;
  const user = (id) => ({ type: 'USER', id });
  const role = (id) => ({ type: 'ROLE', id });

  test.each([
    ['<userTask id="a" c:assignee="kim" c:candidateGroups="x"/>', { approvers: [user('kim')] }],
    [
      '<userTask id="a" f:candidateUsers="kim, lu" f:candidateGroups="hr"/>',
      { approvers: [user('kim'), user('lu'), role('hr')], strategy: 'ANY' },
    ],
    [
      '<userTask id="a"><potentialOwner><resourceAssignmentExpression><formalExpression>user(kim), hr</formalExpression></resourceAssignmentExpression></potentialOwner></userTask>',
      { approvers: [user('kim'), role('hr')], strategy: 'ANY' },
    ],
    [vote(''), { approvers: [user('a'), user('b')], strategy: 'ALL' }],
    [vote('', 'isSequential="true"'), { strategy: 'SEQUENTIAL' }],
    [vote('${nrOfCompletedInstances >= 1}'), { strategy: 'ANY' }],
    [
      vote('=numberOfCompletedInstances / numberOfInstances >= 0.6'),
      { strategy: 'RATIO', ratio: 0.6 },
    ],
  ])('assignments and votes are carried over (%#)', async (element, settings) => {
    const { node, rules } = await imported(only(element));
    expect(node('a')).toMatchObject(settings);
    expect(rules).toEqual([]);
  });

  test.each([
    ['<userTask id="a" f:assignee="${starter}"/>', 'bpmn.applicant-task'],
    ['<userTask id="a" f:assignee="${boss}"/>', 'bpmn.chosen-approver'],
    ['<userTask id="a" f:candidateGroups="${org.find(x, y)}"/>', 'convert.approver'],
    ['<userTask id="a" f:assignee="kim" f:skipExpression="${x}"/>', 'bpmn.extension'],
    [
      '<userTask id="a" c:assignee="kim"><extensionElements><c:taskListener event="create"/></extensionElements></userTask>',
      'bpmn.extension',
    ],
    [vote('${nrOfCompletedInstances/nrOfInstances > 0.5}'), 'convert.vote'],
    ['<callActivity id="a" calledElement="legal"/>', 'bpmn.version'],
    ['<manualTask id="a"/>', 'bpmn.plain-task'],
    ['<scriptTask id="a"/>', 'convert.placeholder'],
    ['<adHocSubProcess id="a"/>', 'convert.placeholder'],
    ['<c:robot id="a"/>', 'convert.placeholder'],
  ])('what could change who approves stands as an error on its step (%#)', async (element, key) => {
    const { doubts, lines } = await imported(only(element));
    expect(doubts).toEqual([`a ${key}`]);
    expect(lines).toEqual(['a -> end', 'start -> a']);
  });
});

describe('structure', () => {
  test('several connections out of a task are a fork, and several into one a merge', async () => {
    const { flow, rules } = await imported(
      bpmn(`${tasks('a', 'b', 'd', 'e')}<userTask id="c" f:assignee="c" default="c-e"/>`, [
        'start -> a -> b -> end',
        'a -> c [${n > 1}] -> d -> e -> end',
        'c -> e',
      ]),
    );
    expect(rules).toEqual([]);
    expect(await askedFor(flow, { n: 2 })).toEqual(['a', 'b', 'c', 'd', 'e']);
    expect(await askedFor(flow, { n: 0 })).toEqual(['a', 'b', 'c', 'e']);
  });

  test('a gateway that joins and forks becomes two, and an inclusive pair keeps its ids', async () => {
    const { flow, rules, node } = await imported(
      bpmn(
        `${tasks('a', 'b', 'c', 'd')}<inclusiveGateway id="some" default="some-b"/><inclusiveGateway id="met"/><parallelGateway id="fork"/><parallelGateway id="both"/>`,
        [
          'start -> some [${n > 1}] -> a -> met -> fork -> c -> both -> d -> end',
          'some -> b -> met',
          'fork -> both -> end',
        ],
      ),
    );
    expect(rules).toEqual([]);
    expect(['met', 'both_join', 'both'].map((id) => node(id).type)).toEqual([
      'PARALLEL_GATEWAY_JOIN',
      'PARALLEL_GATEWAY_JOIN',
      'PARALLEL_GATEWAY_FORK',
    ]);
    expect(await askedFor(flow, { n: 0 })).toEqual(['b', 'c', 'd']);
  });

  test('ends are joined into one, but an end that refuses never becomes an approval', async () => {
    const { lines, node, doubts } = await imported(
      bpmn(
        `<exclusiveGateway id="size"/><endEvent id="no" name="Claim rejected"/><endEvent id="stop"><terminateEventDefinition/></endEvent><endEvent id="fine"/>`,
        [
          'start -> size [${n > 3}] -> no',
          'size [${n > 2}] -> stop',
          'size [${n > 1}] -> fine',
          'size -> end',
        ],
      ),
    );
    expect(['no', 'stop', 'fine'].map((id) => node(id).type)).toEqual(['REJECT', 'REJECT', 'END']);
    expect(lines).toContain('size [default] -> fine');
    expect(doubts).toEqual(['stop bpmn.doubtful-end']);
  });

  test('an embedded subprocess is laid open, and its error end leads where the boundary event did', async () => {
    const inner = `<startEvent id="in"/>${tasks('a')}<exclusiveGateway id="size" default="size-out"/><endEvent id="out"/>
      <endEvent id="fail"><errorEventDefinition errorRef="e"/></endEvent>${connections(['in -> a -> size [${n > 1}] -> fail', 'size -> out'])}`;
    const { flow, rules } = await imported(
      bpmn(
        `<subProcess id="part">${inner}</subProcess><boundaryEvent id="caught" attachedToRef="part"><errorEventDefinition errorRef="e"/></boundaryEvent>${tasks('b', 'c')}`,
        ['start -> part -> b -> end', 'caught -> c -> end'],
      ),
    );
    expect(rules).toEqual([]);
    expect([await askedFor(flow, { n: 0 }), await askedFor(flow, { n: 2 })]).toEqual([
      ['a', 'b'],
      ['a', 'c'],
    ]);
  });

  test('timers become waits and step timers, and any other boundary event stays in view', async () => {
    const timer = (time) =>
      `<timerEventDefinition><timeDuration>${time}</timeDuration></timerEventDefinition>`;
    const { node, doubts, lines } = await imported(
      bpmn(
        `${tasks('a', 'b', 'c')}<intermediateCatchEvent id="pause">${timer('P1DT2H')}</intermediateCatchEvent>
        <boundaryEvent id="nudge" attachedToRef="a" cancelActivity="false">${timer('PT24H')}</boundaryEvent><sendTask id="remind"/>
        <boundaryEvent id="late" attachedToRef="a">${timer('P1W')}</boundaryEvent>
        <boundaryEvent id="slow" attachedToRef="b">${timer('PT1H')}</boundaryEvent>`,
        [
          'start -> a -> pause -> b -> end',
          'nudge -> remind -> end',
          'late -> pause',
          'slow -> c -> end',
        ],
      ),
    );
    expect(node('pause').seconds).toBe(93_600);
    expect(node('a').timers).toEqual([
      { afterSeconds: 86_400, do: 'REMIND' },
      { afterSeconds: 604_800, do: 'APPROVE' },
    ]);
    expect(doubts).toEqual(['slow bpmn.boundary']);
    expect(lines).toEqual(expect.arrayContaining(['b -> b_event', 'b_event -> slow', 'slow -> c']));
  });

  test('positions keep their arrangement and leave room for the cards', async () => {
    const at = { start: [0, 0], lead: [60, 4], size: [180, 0], board: [180, 100], end: [300, 0] };
    const shapes = Object.entries(at).map(
      ([id, [x, y]]) =>
        `<di:BPMNShape id="图_${id}" bpmnElement="${id}"><dc:Bounds x="${x}" y="${y}" width="40" height="40"/></di:BPMNShape>`,
    );
    const { flow } = await imported(
      bpmnClaim.replace(
        '</definitions>',
        `<di:BPMNDiagram><di:BPMNPlane>${shapes.join('')}</di:BPMNPlane></di:BPMNDiagram>$&`,
      ),
    );
    const { start, lead, size, board } = flow.layout.nodes;
    expect([flow.layout.direction, start.x < lead.x, lead.x < size.x, size.y < board.y]).toEqual([
      'horizontal',
      true,
      true,
      true,
    ]);
    expectNoOverlaps(flow);
  });

  test.each([everyKind, oddNames])('our own export of $code comes back as it was', async (flow) => {
    const { text } = await exportFlow(flow, 'bpmn');
    expect(await importFlow(text.replaceAll('\n', '\r\n'))).toEqual({ ok: true, flow, notes: [] });
  });

  test('an export that was edited elsewhere is read as it now stands', async () => {
    const { text } = await exportFlow(everyKind, 'bpmn');
    const { node, flow, lines } = await imported(
      text.replace('>=amount &gt; 9000<', '>=amount &gt; 50<'),
    );
    expect(lines).toContainEqual(expect.stringContaining('split [amount > 50]'));
    const steps = everyKind.nodes.filter(({ type }) => type !== 'REJECT');
    expect(steps.filter(({ id }) => !node(id))).toEqual([]);
    expectNoOverlaps(flow);
  });
});

describe('files', () => {
  test('prefixes, ids in any script and the encoding make no difference', async () => {
    const { flow } = await imported(bpmnClaim);
    const prefixed = bpmnClaim
      .replace('xmlns=', 'xmlns:m=')
      .replace(/<(\/?)(\w+[ >])/g, '<$1m:$2')
      .replaceAll(/\bf(?=[:=])/g, 'engine');
    const latin = Buffer.from(bpmnClaim.replace('UTF-8', 'ISO-8859-1'), 'latin1');
    const wide = Buffer.from(
      `\uFEFF${bpmnClaim.replace('UTF-8', 'UTF-16').replaceAll('\n', '\r\n')}`,
      'utf16le',
    );
    for (const text of [prefixed, decodeFile(latin).text, decodeFile(wide).text]) {
      expect((await imported(text)).flow).toEqual(flow);
    }
    const { lines, rules } = await imported(bpmnClaim.replaceAll('size', '1号网关'));
    expect([lines[0], rules]).toEqual(['1号网关 [amount > 5000] -> board', []]);
    expect(decodeFile(Buffer.from(bpmnClaim, 'latin1')).error.message).toContain('not UTF-8 text');
  });

  test('entities stay as they are written, and are flagged', async () => {
    const doctype =
      '<!DOCTYPE definitions [\n<!ENTITY a "grown">\n<!ENTITY b SYSTEM "neighbour.txt">\n]>\n<definitions';
    const { node, doubts } = await imported(
      bpmnClaim.replace('<definitions', doctype).replace('Prüfung', '&a; &b; &amp;'),
    );
    expect(node('lead').name).toBe('&a; &b; &');
    expect(doubts).toEqual(['start bpmn.entities']);
  });

  test.each([
    [bpmnClaim.slice(0, -30), 'cut short'],
    [bpmnClaim.slice(0, 90), 'cut short'],
    [bpmnClaim.replace('</process>', '</proces>'), 'not well-formed XML at line 15'],
    [
      bpmnClaim.replace('f:candidateGroups="leads"', 'f:candidateGroups=leads'),
      'not well-formed XML at line 8',
    ],
    [
      only('<robot id="a"/>'.repeat(100_000)),
      'Too much of this file is not BPMN 2.0, beginning with <robot> at line 8',
    ],
    ['<html><body>Sign in</body></html>', 'not a BPMN 2.0 file'],
    ['<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL"/>', 'has no process'],
  ])('a file that cannot be read names the cause (%#)', async (text, message) => {
    expect((await importFlow(text)).error.message).toContain(message);
  });

  const SAMPLES = new URL('../../../shared/samples/bpmn/', import.meta.url);
  test.skipIf(!existsSync(SAMPLES))(
    'other vendors’ files open as connected drafts with all of their tasks',
    async () => {
      for (const name of readdirSync(SAMPLES)) {
        const { text } = decodeFile(readFileSync(new URL(name, SAMPLES)));
        const { flow, node, rules } = await imported(text);
        const ids = [...text.matchAll(/<(?:\w+:)?\w*[tT]ask\s(?:[^>]*?\s)?id="([^"]+)"/g)].map(
          (match) => match[1],
        );
        expect(
          ids.filter((id) => !node(id)),
          name,
        ).toEqual([]);
        expect(
          rules.filter((rule) => /edges|unreachable|no-exit|one-end|one-start/.test(rule)),
          name,
        ).toEqual([]);
        if (flow.layout) expectNoOverlaps(flow);
      }
    },
  );
});
