import { blockingErrors, FlowErrors } from '../simulator/FlowErrors.tsx';
import { useDesigner } from '../store/designer-store.ts';
import { ChangesPart } from './ChangesPart.tsx';
import { DryRunPart } from './DryRunPart.tsx';
import { RequestsPart } from './RequestsPart.tsx';
import { SamplesPart } from './SamplesPart.tsx';
import { ScenariosPart } from './ScenariosPart.tsx';

export function TestTab() {
  const errors = blockingErrors(useDesigner((state) => state.problems.all));
  const goTo = useDesigner((state) => state.goTo);
  return (
    <div className="afd-testing">
      {errors.length > 0 ? (
        <FlowErrors errors={errors} onShow={goTo} />
      ) : (
        <>
          <ScenariosPart />
          <SamplesPart />
          <RequestsPart />
          <DryRunPart />
        </>
      )}
      <ChangesPart />
    </div>
  );
}
