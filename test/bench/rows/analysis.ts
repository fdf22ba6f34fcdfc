import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { readSampleForms } from 'approval-flow-designer/convert';
import { analyzeRouting, compareFlows, runSampleForms } from 'approval-flow-designer/core';
import { inDesigner } from '../browser.ts';
import { gatewaysInRow, nestOf, numberFields, requestsFile, times } from '../flows.ts';
import { atMost, growth } from '../report.ts';
import { longestTask } from '../responsiveness.ts';
import { cpuTime, interleave } from '../timing.ts';
import { timeValidation } from './validation.ts';

export function timeAnalysis(flow) {
  const unseen = structuredClone(flow);
  return cpuTime(async () => {
    const { branches, blocked } = await analyzeRouting(unseen);
    assert.equal(blocked?.message, undefined);
    assert.ok(
      branches.every(({ verdict }) => verdict !== 'unknown'),
      'The analysis gave up.',
    );
  });
}

/** Compares the flow with a version that moves a threshold or, without one, changes an approver. */
export function timeComparison(flow) {
  const [before, after] = [structuredClone(flow), structuredClone(flow)];
  const branch = after.edges.find(({ condition }) => / > \d+$/.test(condition));
  if (branch) branch.condition += '.5';
  else after.nodes[0].approvers = [{ type: 'LEADER' }];
  return cpuTime(async () => {
    const { changes, complete } = await compareFlows(before, after);
    assert.equal(changes.length, 1);
    assert.ok(complete, 'The comparison gave up.');
  });
}

/** Reads `count` rows from the text of a file and runs them all. */
export function timeRows(flow, count) {
  const text = requestsFile(flow, count);
  return cpuTime(async () => {
    const { forms } = readSampleForms(flow, text);
    const { approved, rejected } = await runSampleForms(
      flow,
      forms.map((form) => ({ form })),
    );
    assert.equal(approved + rejected, count);
  });
}

function independentGateways(count) {
  return gatewaysInRow(
    times(count, (index) => `field${index} > 5000`),
    numberFields(count),
  );
}

export async function* analysis() {
  const flow = nestOf(500);
  const [analysed, validated] = await interleave(
    [() => timeAnalysis(flow), () => timeValidation(flow)],
    5,
    2,
  );
  yield atMost('analyzeRouting, 500 nodes', analysed, Math.max(200, 10 * validated), 'ms');

  for (const [name, time] of Object.entries({
    analyzeRouting: timeAnalysis,
    compareFlows: timeComparison,
  })) {
    const contenders = [20, 40].map((count) => () => time(independentGateways(count)));
    const [twenty, forty] = await interleave(contenders, 5, 1);
    // Visiting every path would take a million times as long. Each example form holds every field.
    yield growth(`${name}, 40 independent gateways in a row`, forty, twenty, '20', 10);
  }

  const contenders = [10_000, 100_000].map((count) => () => timeRows(nestOf(20), count));
  const [few, many] = await interleave(contenders, 3);
  yield growth('Read and run 100,000 rows', many, few, '10,000', 12);

  // Given as a buffer, the file would be decoded by Playwright on the page's own thread.
  const file = 'test/bench/dist/requests.csv';
  writeFileSync(file, requestsFile(nestOf(20), 100_000));
  yield await inDesigner(nestOf(20), async (tab) => {
    const { page } = tab;
    await page.getByRole('tab', { name: 'Test' }).click();
    await page.getByText('Past requests', { exact: true }).click();
    await tab.settle();
    const picker = await page.locator('.afd-requests input[type=file]').elementHandle();
    return longestTask(tab, 'running 100,000 rows', async () => {
      await picker.setInputFiles(file);
      await page.getByRole('button', { name: 'Cancel' }).click();
      await page.getByRole('button', { name: 'Run again' }).click();
      await page.getByText('100,000 rows').first().waitFor({ timeout: 120_000 });
    });
  });
}
