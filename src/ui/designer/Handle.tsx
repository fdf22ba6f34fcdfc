import { forwardRef, useImperativeHandle } from 'react';
import { withNextVersion } from '../../core/format/behaviour.ts';
import { tidyUp } from '../canvas/tidy-up.ts';
import { useImageExport } from '../canvas/use-image-export.ts';
import { focusHome } from '../host/focus-home.ts';
import { useHost } from '../host/host.ts';
import { useLatest } from '../host/use-stable.ts';
import { useDesignerStore } from '../store/designer-store.ts';
import { exportText } from '../transfer/export-text.ts';
import type { FlowDesignerHandle } from './props.ts';

/** Draws nothing: it gives the host's `ref` its methods, from inside the theme and the directory. */
export const Handle = forwardRef<FlowDesignerHandle>(function Handle(_props, ref) {
  const store = useDesignerStore();
  const { root } = useHost();
  const exportImage = useLatest(useImageExport());
  const focusCanvas = useLatest(() => focusHome(root));
  useImperativeHandle(ref, () => {
    const { undo, redo, validate, goTo } = store.getState();
    return {
      undo,
      redo,
      validate,
      getFlow: () => store.getState().flow,
      layout: (direction) => tidyUp(store, direction),
      focus(nodeId) {
        if (nodeId !== undefined) goTo({ nodeId });
        focusCanvas();
      },
      async export(format = 'json') {
        const { flow, published } = store.getState();
        if (format !== 'svg') return exportText(withNextVersion(flow, published), format);
        const image = await exportImage(flow, format);
        return image.ok ? { ok: true, text: await image.blob.text() } : image;
      },
    };
  }, [store, exportImage, focusCanvas]);
  return null;
});
