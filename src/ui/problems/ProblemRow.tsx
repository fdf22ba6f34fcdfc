import { memo, useId } from 'react';
import type { Flow } from '../../core/model/flow.ts';
import { nodeTitle } from '../../core/model/node-title.ts';
import type { Issue } from '../../core/validation/issue.ts';
import { TONE_ICONS } from '../controls/status.tsx';
import { useFormatter, useText } from '../locales/locale.ts';
import { useDesigner, useDesignerStore } from '../store/designer-store.ts';
import { FixButton } from './FixButton.tsx';
import { problemMessages } from './messages.ts';
import { toneOf } from './tone.ts';

/** The ends of the issue's edge, unless its sentence names a step already. */
function endsOf({ nodes, edges }: Flow, { edgeId, params }: Issue) {
  if (edgeId === undefined || params?.step || params?.from) return undefined;
  const edge = edges.find(({ id }) => id === edgeId);
  const [from, to] = [edge?.from, edge?.to].map((end) => nodes.find(({ id }) => id === end));
  return from && to && { from: nodeTitle(from), to: nodeTitle(to) };
}

/** One problem: a button that goes to it, and its fix. */
export const ProblemRow = memo(function ProblemRow({ issue }: { issue: Issue }) {
  const t = useText(problemMessages);
  const formatter = useFormatter();
  const store = useDesignerStore();
  const textId = useId();
  const tone = useDesigner((state) => toneOf(issue, state.fresh));
  const flow = useDesigner((state) => state.validated);
  const ends = endsOf(flow, issue);
  const Icon = TONE_ICONS[tone];
  return (
    <div className="afd-problem" data-tone={tone}>
      <button
        type="button"
        className="afd-problem-link"
        onClick={() => store.getState().goTo(issue)}
      >
        <Icon aria-hidden />
        <span id={textId}>
          <span className="afd-visually-hidden">{t(`problems.${issue.severity}`)} </span>
          {formatter.translate(issue)}
          {ends && <span className="afd-problem-place"> {t('problems.on-edge', ends)}</span>}
        </span>
      </button>
      <FixButton issue={issue} describedBy={textId} />
    </div>
  );
});
