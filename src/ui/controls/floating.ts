import { useHost } from '../host/host.ts';

/** Props that keep a Radix layer inside the component, where it has the theme and tops a host's dialog. */
export function useFloating() {
  const { root } = useHost();
  const clipsItsContent = root?.classList.contains('afd-fill');
  return {
    container: root,
    placement: { collisionBoundary: clipsItsContent ? root : undefined, collisionPadding: 8 },
  };
}
