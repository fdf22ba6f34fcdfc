import { isMerge, type Vertex } from '../../../core/model/graph.ts';
import { useText } from '../../locales/locale.ts';
import { BranchList } from '../BranchList.tsx';
import { inspectorMessages } from '../messages.ts';

function Gateway({
  about,
  split,
}: {
  about: 'split' | 'merge' | 'fork' | 'inclusive' | 'join';
  split?: Vertex;
}) {
  const t = useText(inspectorMessages);
  return (
    <div className="afd-stack afd-pad">
      <p className="afd-hint">{t(`inspector.about.${about}`)}</p>
      {split && <BranchList split={split} />}
    </div>
  );
}

export function ChoiceSettings({ vertex }: { vertex: Vertex }) {
  return isMerge(vertex) ? <Gateway about="merge" /> : <Gateway about="split" split={vertex} />;
}

export function ForkSettings({ vertex }: { vertex: Vertex }) {
  return (
    <Gateway
      about={vertex.node.type === 'INCLUSIVE_GATEWAY_FORK' ? 'inclusive' : 'fork'}
      split={vertex}
    />
  );
}

export function JoinSettings() {
  return <Gateway about="join" />;
}
