import assert from 'node:assert/strict';
import { exportFlow, importFlow, readSampleForms } from 'approval-flow-designer/convert';
import { parseInstance, serializeFlow } from 'approval-flow-designer/core';
import { inDesigner, inFreshTab } from '../browser.ts';
import { middleStep, requestsFile, SHAPES } from '../flows.ts';
import * as gestures from '../gestures.ts';
import { options } from '../options.ts';
import { plainBpmn } from '../plain-bpmn.ts';
import { count, growth } from '../report.ts';
import { RETURNED_FLOW, RETURNED_FORM, returnedRequest, returnMoves, submit } from '../requests.ts';
import { cpuTime, interleave } from '../timing.ts';
import { timeAnalysis, timeComparison, timeRows } from './analysis.ts';

/** Ten times the input may take ten times as long, with half as much again for sorting and noise. */
const LINEAR = 15;

function succeeding(work) {
  return cpuTime(async () => {
    const result = await work();
    assert.ok(result.ok, result.error?.message);
  });
}

async function approvalCost(flow) {
  const request = await submit(flow, readSampleForms(flow, requestsFile(flow, 1)).forms[0]);
  let approvals = 0;
  const spent = await cpuTime(async () => {
    for (; request.instance().status === 'PENDING'; approvals++)
      await request.answer({ type: 'approve' });
  });
  assert.equal(request.instance().status, 'APPROVED');
  return spent / approvals;
}

async function functionCosts(flow) {
  const [json, bpmn] = [serializeFlow(flow), plainBpmn(flow)];
  return {
    analyzeRouting: await timeAnalysis(flow),
    compareFlows: await timeComparison(flow),
    '100 rows': await timeRows(flow, 100),
    'One approval': await approvalCost(flow),
    'Export JSON': await cpuTime(() => serializeFlow(flow)),
    'Import JSON': await succeeding(() => importFlow(json)),
    'Export BPMN': await succeeding(() => exportFlow(flow, 'bpmn')),
    'Import BPMN': await succeeding(() => importFlow(bpmn)),
  };
}

function screenCosts(flow) {
  const nodeId = middleStep(flow);
  return inDesigner(flow, async (tab) => {
    await gestures.goTo(tab, nodeId);
    const keystroke = await gestures.keystroke(tab, nodeId);
    const [{ paste, undo }] = await interleave([await gestures.pasting(tab, nodeId)], 1);
    const step = await gestures.simulatorStep(tab);
    return { Keystroke: keystroke, Paste: paste, Undo: undo, 'Simulator step': step };
  });
}

async function returnCosts(size) {
  let request;
  const all = await cpuTime(async () => (request = await returnedRequest(size)));
  const stored = JSON.stringify(request.instance());
  return {
    'One command': all / (2 * size),
    parseInstance: await succeeding(() => parseInstance(stored)),
  };
}

async function returnScreenCosts(size) {
  const flow = RETURNED_FLOW;
  const instance = (await returnedRequest(size)).instance();
  const viewer = await inFreshTab('designer', async (tab) => {
    await tab.evaluate(`window.props = ${JSON.stringify({ flow, instance })}, 0`);
    return tab.cost('viewer', () => tab.evaluate('subject.openViewer(props)'));
  });
  const step = await inFreshTab('designer', async (tab) => {
    const sample = { defaultApplicant: 'applicant', defaultForm: RETURNED_FORM };
    await tab.call('openSimulator', { flow, ...sample, defaultMoves: returnMoves(size) });
    return gestures.step(tab, 3);
  });
  return { 'Open the viewer': viewer, 'Simulator step': step };
}

/** One line for each cost that `measure` gives, at the usual size and at ten times that. */
async function* tenfold({ usual, unit }, measure, runs, warmUps = 0) {
  const size = usual * Number(options.scale);
  const contenders = [size, size * 10].map((each) => () => measure(each));
  const [small, large] = await interleave(contenders, runs, warmUps);
  for (const name of Object.keys(large)) {
    yield growth(
      `${name}, ${count(size * 10)} ${unit}`,
      large[name],
      small[name],
      count(size),
      LINEAR,
    );
  }
}

const RETURNS = { usual: 100, unit: 'returns' };

export async function* functions() {
  for (const shape of Object.values(SHAPES)) {
    yield* tenfold(shape, (size) => functionCosts(shape.make(size)), 3, 1);
  }
  yield* tenfold(RETURNS, returnCosts, 3, 1);
}

export async function* screens() {
  for (const shape of Object.values(SHAPES)) {
    yield* tenfold(shape, (size) => screenCosts(shape.make(size)), 1);
  }
  yield* tenfold(RETURNS, returnScreenCosts, 1);
}
