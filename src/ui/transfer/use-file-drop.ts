import { useEffect, useState } from 'react';
import { useHost } from '../host/host.ts';
import { useLatest } from '../host/use-stable.ts';

/**
 * Takes files dropped anywhere on the component, and tells whether some are hovering over it. A part
 * that wants its own files, such as the table of past requests, keeps them by `preventDefault`.
 */
export function useFileDrop(onFiles: (files: File[]) => void): boolean {
  const { root } = useHost();
  const take = useLatest(onFiles);
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    if (!root) return undefined;
    const isOurs = (event: DragEvent) =>
      !event.defaultPrevented &&
      event.dataTransfer?.types.includes('Files') === true &&
      event.composedPath().includes(root) &&
      !(event.target instanceof HTMLInputElement && event.target.type === 'file');
    const listening = new AbortController();
    // React's handlers run where the host mounted it, so only the window hears the event after them.
    const on = (type: 'dragover' | 'dragleave' | 'drop', listener: (event: DragEvent) => void) =>
      root.ownerDocument.defaultView?.addEventListener(type, listener, {
        signal: listening.signal,
      });
    on('dragover', (event) => {
      const ours = isOurs(event);
      setHovering(ours);
      if (ours) event.preventDefault();
    });
    on('dragleave', (event) => {
      if (!event.relatedTarget) setHovering(false);
    });
    on('drop', (event) => {
      setHovering(false);
      if (!isOurs(event)) return;
      event.preventDefault();
      take([...event.dataTransfer!.files]);
    });
    return () => listening.abort();
  }, [root, take]);
  return hovering;
}
