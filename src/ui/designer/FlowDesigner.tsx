import { forwardRef, useMemo, useState, type ForwardedRef } from 'react';
import { checkFlowShape } from '../../core/format/parse.ts';
import type { Message } from '../../core/messages/message.ts';
import { Notice } from '../controls/status.tsx';
import { RescueContext } from '../controls/Unloaded.tsx';
import { Surface } from '../host/Surface.tsx';
import { useText } from '../locales/locale.ts';
import { StoreContext } from '../store/designer-store.ts';
import { Handle } from './Handle.tsx';
import { designerMessages } from './messages.ts';
import type { FlowDesignerHandle, FlowDesignerProps } from './props.ts';
import { SaveCopy } from './SaveCopy.tsx';
import { Shell } from './Shell.tsx';
import { editedFlows, useHostStore } from './use-host-store.ts';

const SAVE_COPY = <SaveCopy />;

function Editor({
  props,
  handle,
}: {
  props: FlowDesignerProps;
  handle: ForwardedRef<FlowDesignerHandle>;
}) {
  const { onPublish, templates, renderToolbar, renderInspector } = props;
  return (
    <StoreContext.Provider value={useHostStore(props)}>
      <RescueContext.Provider value={SAVE_COPY}>
        <Shell {...{ onPublish, templates, renderToolbar, renderInspector }} />
      </RescueContext.Provider>
      <Handle ref={handle} />
    </StoreContext.Provider>
  );
}

function Unreadable({ cause, isText }: { cause: Message; isText: boolean }) {
  const t = useText(designerMessages);
  return (
    <div className="afd-pad">
      <Notice tone="error" role="alert">
        {t('designer.bad-flow', { cause: isText ? t('designer.still-text') : cause })}
      </Notice>
    </div>
  );
}

/**
 * The editor: canvas, form designer, simulator and tests. It fills its parent, so give that a height.
 *
 * @example
 * <FlowDesigner value={flow} onChange={setFlow} directory={directory} />
 */
export const FlowDesigner = forwardRef<FlowDesignerHandle, FlowDesignerProps>(
  function FlowDesigner(props, ref) {
    const [initial] = useState(props.defaultValue);
    const given = props.value ?? initial;
    const checked = useMemo(
      () => (!given || editedFlows.has(given) ? undefined : checkFlowShape(given)),
      [given],
    );
    return (
      <Surface host={props} kind="afd-fill">
        {checked?.ok === false ? (
          <Unreadable cause={checked.error} isText={typeof given === 'string'} />
        ) : (
          <Editor props={props} handle={ref} />
        )}
      </Surface>
    );
  },
);
