import { useRef } from 'react';
import { useShallow } from 'zustand/shallow';
import { directionOf } from '../layout/placement.ts';
import { useDesigner } from '../store/designer-store.ts';
import type { Editor } from './editor.ts';
import { selectionOf } from './picking.ts';
import { useBeforePaint } from './use-before-paint.ts';

/** Moves the view after what the rest of the designer adds, selects, reveals or asks to fit. */
export function useFollowing({ store, camera, isOwnSelection }: Editor): void {
  const state = useDesigner(
    useShallow(({ flow, selection, fresh, reveal, fitRequests }) => ({
      flow,
      selection,
      fresh,
      reveal,
      fitRequests,
    })),
  );
  const seen = useRef(state);
  useBeforePaint(() => store.onChange(camera.release), [store, camera]);
  useBeforePaint(() => {
    const before = seen.current;
    const { flow, selection, fresh, reveal, fitRequests } = (seen.current = state);
    if (fitRequests !== before.fitRequests) {
      // A flow that has just arrived is opened at its start, like any other.
      camera[flow === before.flow ? 'fit' : 'open']();
    } else if (directionOf(flow) !== directionOf(before.flow)) {
      camera.open();
    } else if (reveal && reveal !== before.reveal) {
      const { nodeIds, edgeIds } = selectionOf(reveal.edgeId ? { edgeId: reveal.edgeId } : reveal);
      camera.show({ nodeIds, edgeIds: [...edgeIds, ...(reveal.edgeIds ?? [])] }, true);
    } else if (fresh !== before.fresh) {
      camera.show({ nodeIds: fresh.nodeIds, edgeIds: selection.edgeIds });
    } else if (selection !== before.selection && !isOwnSelection(selection)) {
      camera.show(selection);
    }
  }, [state, camera, isOwnSelection]);
}
