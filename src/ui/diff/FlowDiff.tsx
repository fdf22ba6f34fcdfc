import { useState } from 'react';
import type { Comparison } from '../../core/analysis/types.ts';
import type { Flow } from '../../core/model/flow.ts';
import { Canvas } from '../canvas/Canvas.tsx';
import { Boundary } from '../controls/Boundary.tsx';
import type { HostProps } from '../host/host.ts';
import { Surface } from '../host/Surface.tsx';
import { useStableJson } from '../host/use-stable.ts';
import { useText } from '../locales/locale.ts';
import { createJob } from '../testing/job.ts';
import type { Question } from '../testing/question.ts';
import { DiffReport } from './DiffReport.tsx';
import { diffMessages } from './messages.ts';
import { useDiff } from './use-diff.ts';

export interface FlowDiffProps extends HostProps {
  /** The older version, such as the published one. */
  before: Flow;
  /** The newer version, such as a draft. */
  after: Flow;
}

function Versions({ before, after }: FlowDiffProps) {
  const t = useText(diffMessages);
  const [job] = useState(createJob<Question, Comparison>);
  const diff = useDiff(useStableJson(before), useStableJson(after), job);
  return (
    <div className="afd-workspace">
      <div className="afd-stage">
        <Canvas {...diff.stage} />
      </div>
      <div className="afd-panel" role="group" aria-label={t('diff.title')}>
        <div className="afd-stack afd-pad">
          <DiffReport diff={diff} />
        </div>
      </div>
    </div>
  );
}

/**
 * What a new version changes: its steps on the canvas, its settings in words, and the requests that
 * now go elsewhere. Layout is ignored. It fills its parent, so give that a height.
 *
 * @example <FlowDiff before={published} after={draft} directory={directory} />
 */
export function FlowDiff(props: FlowDiffProps) {
  return (
    <Surface host={props} kind="afd-fill">
      <Boundary>
        <Versions {...props} />
      </Boundary>
    </Surface>
  );
}
