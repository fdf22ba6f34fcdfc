import { forwardRef } from 'react';
import { Surface } from '../host/Surface.tsx';
import { StoreContext } from '../store/designer-store.ts';
// import { Handle } from './Handle.tsx';
import type { FlowDesignerHandle, FlowDesignerProps } from './props.ts';
import { Shell } from './Shell.tsx';
import { useHostStore } from './use-host-store.ts';

/**
 * The editor: canvas, form designer, simulator and tests. It fills its parent, so give that a height.
 *
 * @example
 * <FlowDesigner value={flow} onChange={setFlow} directory={directory} />
 */
export const FlowDesigner = forwardRef<FlowDesignerHandle, FlowDesignerProps>(
  function FlowDesigner(props, ref) {
    const store = useHostStore(props);
    return (
      <Surface host={props} kind="afd-fill">
        <StoreContext.Provider value={store}>
          <Shell {...props} />
          {/* HANDLE */}
        </StoreContext.Provider>
      </Surface>
    );
  },
);
