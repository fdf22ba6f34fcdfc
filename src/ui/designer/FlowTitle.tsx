import { useMemo } from 'react';
import { withNextVersion } from '../../core/format/behaviour.ts';
import { useText } from '../locales/locale.ts';
import { useDesigner } from '../store/designer-store.ts';
import { designerMessages } from './messages.ts';

/** The flow's name and the version that it would be published as. Opens the flow's settings. */
export function FlowTitle() {
  const t = useText(designerMessages);
  const name = useDesigner((state) => state.flow.name);
  const goTo = useDesigner((state) => state.goTo);
  const flow = useDesigner((state) => state.validated);
  const published = useDesigner((state) => state.published);
  const readOnly = useDesigner((state) => state.readOnly);
  const { version } = useMemo(() => withNextVersion(flow, published), [flow, published]);
  const state = readOnly ? 'read-only' : version === published?.version ? 'published' : 'draft';
  return (
    <div className="afd-flow-title">
      <button
        type="button"
        title={t('designer.settings')}
        onClick={() => goTo({ setting: ['name'] })}
      >
        {name?.trim() || t('designer.untitled')}
      </button>
      <span className="afd-badge" data-tone={state === 'published' ? 'success' : undefined}>
        {t(`designer.${state}`, { version: String(version) })}
      </span>
    </div>
  );
}
