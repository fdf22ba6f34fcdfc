import Papa from 'papaparse';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { createFormatter } from 'approval-flow-designer/core';
import { flowPaths } from '../../../src/core/model/flow-paths.ts';
import { isSamePath } from '../../../src/core/model/history.ts';
import { textOf } from '../../../src/ui/locales/locale.ts';
import { chinese } from '../../../src/ui/locales/zh-CN/catalogue.ts';
import { createNameCache } from '../../../src/ui/people/names.ts';
import { FlowForm } from '../../../src/ui/form/FlowForm.tsx';
import { RoutePreview } from '../../../src/ui/route-preview/RoutePreview.tsx';
import { lineAt, toldIndexes } from '../../../src/ui/timeline/lines.ts';
import { reasonMessages } from '../../../src/ui/timeline/reason-messages.ts';
import { timelineCsv } from '../../../src/ui/timeline/timeline-csv.ts';
import { timelineMessages } from '../../../src/ui/timeline/messages.ts';
import { progressMarks } from '../../../src/ui/viewer/progress.ts';
import {
  directory,
  randomCommand,
  randomFamily,
  randomForm,
} from '../../core/engine/random-run.ts';
import { openTasks, trace } from '../../core/engine/trace.ts';
import { seeded } from '../../support/random-flow.ts';

function chronicleOf([flow, ...flows], { history }, formatter = createFormatter('en')) {
  const names = createNameCache(directory).current();
  const t = textOf(reasonMessages, formatter);
  const approverWords = ({ type }) => type;
  return {
    ...flowPaths(flow, flows),
    history,
    formatter,
    names,
    t,
    hidden: new Set(),
    approverWords,
  };
}

/** Random flows, each with the states that random commands take a request through. */
const runs = await Promise.all(
  Array.from({ length: 30 }, async (_, seed) => {
    const random = seeded(seed);
    const flows = randomFamily(seed);
    const run = await trace(flows, { directory, form: randomForm(random) });
    const states = [run.instance];
    while (states.length < 25 && run.instance.status === 'PENDING') {
      await run.send(await randomCommand(random, run));
      states.push(run.instance);
    }
    return { seed, flows, states };
  }),
);

test('The nodes painted as open, in every running flow, are those at which the engine is waiting.', () => {
  for (const { seed, flows, states } of runs) {
    for (const instance of states) {
      const { waits, joins, subprocesses } = instance;
      const arrivedAt = joins.filter(({ arrivals }) => arrivals.length > 0);
      const open = [...openTasks(instance), ...waits, ...arrivedAt, ...subprocesses];
      for (const path of [[], ...subprocesses.map((call) => [...call.path, call.nodeId])]) {
        const painted = [...progressMarks(chronicleOf(flows, instance), path).nodes]
          .filter(([, { tone }]) => tone === 'active' || tone === 'waiting')
          .map(([nodeId]) => nodeId);
        const here = open.filter((place) => isSamePath(place.path, path));
        expect(new Set(painted), `seed ${seed}`).toEqual(new Set(here.map(({ nodeId }) => nodeId)));
      }
    }
  }
});

test('A step is said to pass unasked exactly when it opened no task.', () => {
  for (const { seed, flows, states } of runs) {
    const chronicle = chronicleOf(flows, states.at(-1));
    const { history } = chronicle;
    const asked = new Set(
      history.filter(({ type }) => type === 'task-opened').map(({ visit }) => visit),
    );
    const steps = [...history.entries()].filter(
      ([, entry]) => entry.type === 'assigned' && entry.outcome !== 'nobody',
    );
    for (const [index, { visit }] of steps) {
      const isUnasked = lineAt(chronicle, index).text === timelineMessages['timeline.not-asked'];
      expect(isUnasked, `seed ${seed}`).toBe(!asked.has(visit));
    }
  }
});

test.each([createFormatter('en'), createFormatter('zh-CN', chinese)])(
  'Every line is a whole sentence and a row of the export, in $locale.',
  (formatter) => {
    for (const { seed, flows, states } of runs) {
      const chronicle = chronicleOf(flows, states.at(-1), formatter);
      const csv = timelineCsv(chronicle, false);
      expect(csv, `seed ${seed}`).not.toMatch(
        /\{\w+\}|undefined|NaN|timeline\.|why\.|Unknown step/,
      );
      expect(Papa.parse(csv, { skipEmptyLines: true }).data).toHaveLength(
        toldIndexes(chronicle).length + 1,
      );
    }
  },
);

test('A submit page renders on a server, and already says what the form lacks.', () => {
  const [flow] = runs[0].flows;
  const html = renderToString(
    <>
      <FlowForm flow={flow} />
      <RoutePreview flow={flow} directory={directory} applicant="ann" form={{ days: 1 }} />
    </>,
  );
  expect(html).toContain('Needs rework');
  expect(html).toContain('Fill in Amount and Kind to see the route.');
});
