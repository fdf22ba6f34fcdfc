import { useMemo } from 'react';
import type { AnalysisOptions } from '../../core/analysis/types.ts';
import type { Flow } from '../../core/model/flow.ts';
import { useHost, type Host } from '../host/host.ts';

/** All that an analysis depends on, flat so that it compares by identity. Layout is not part of it. */
export interface Question
  extends Omit<Flow, 'layout' | 'meta' | 'scenarios'>, Pick<Host, 'directory' | 'flows'> {
  kinds: string;
}

/** The question about a flow, and the options with which to put it to the core. */
export function useQuestion(flow: Flow) {
  const { formatVersion, code, version, name, form, settings, nodes, edges } = flow;
  const { directory, flows, approverKinds = {} } = useHost();
  const kinds = Object.keys(approverKinds).join();
  const question: Question = useMemo(() => {
    const host = { directory, flows, kinds };
    return { formatVersion, code, version, name, form, settings, nodes, edges, ...host };
  }, [formatVersion, code, version, name, form, settings, nodes, edges, directory, flows, kinds]);
  const resolvers = Object.entries(approverKinds).map(
    ([type, kind]) => [type, kind.resolve] as const,
  );
  const options = {
    directory,
    flows,
    approverKinds: Object.fromEntries(resolvers),
  } satisfies AnalysisOptions;
  return { question, options };
}
