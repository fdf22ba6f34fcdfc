import { createStore } from 'zustand';
import type { SampleOptions } from '../../convert/samples/sheet.ts';
import type { ScenarioReport } from '../../core/analysis/scenarios.ts';
import type { Comparison, DryRunReport, RoutingReport } from '../../core/analysis/types.ts';
import type { Result } from '../../core/messages/result.ts';
import type { Flow } from '../../core/model/flow.ts';
import { useDesignerStore, type DesignerStore } from '../store/designer-store.ts';
import { createJob } from './job.ts';
import type { Question } from './question.ts';
import type { RequestsReport } from './run-requests.ts';

export type PartName = 'scenarios' | 'samples' | 'requests' | 'dry-run' | 'changes';

interface Choices {
  openPart?: PartName;
  /** Past requests: a file, or pasted text. */
  source?: File | string;
  reading?: SampleOptions;
  /** A dry run reads the whole directory, so an edit does not start the next one by itself. */
  dryRunOf?: Question;
}

function createBench() {
  return {
    choices: createStore<Choices>()(() => ({ openPart: 'scenarios' })),
    routing: createJob<Question, RoutingReport>(),
    thresholds: createJob<Question, RoutingReport>(),
    scenarios: createJob<Question & Pick<Flow, 'scenarios'>, ScenarioReport>(),
    comparison: createJob<Question, Comparison>(),
    requests: createJob<Question, Result<RequestsReport>>(),
    dryRun: createJob<Question, Result<DryRunReport>>(),
  };
}

const benches = /* @__PURE__ */ new WeakMap<DesignerStore, ReturnType<typeof createBench>>();

/** One designer's test results and choices. They last through a visit to another tab. */
export function useBench() {
  const store = useDesignerStore();
  if (!benches.has(store)) benches.set(store, createBench());
  return benches.get(store)!;
}
