import type { ReactNode } from 'react';
import { Slot } from '../controls/Boundary.tsx';
import { useDesigner } from '../store/designer-store.ts';
import type { SlotContext } from './props.ts';

export function HostSlot({ render }: { render: (context: SlotContext) => ReactNode }) {
  const flow = useDesigner((state) => state.flow);
  const readOnly = useDesigner((state) => state.readOnly);
  const edit = useDesigner((state) => state.edit);
  return <Slot render={() => render({ flow, readOnly, edit })} />;
}
