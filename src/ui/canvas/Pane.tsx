import { ReactFlow, useOptionsStore, ViewportPortal, type Node } from '@xyflow/react';
import {
  useCallback,
  useEffect,
  useId,
  useState,
  type HTMLAttributes,
  type ReactNode,
  type Ref,
} from 'react';
import { useStore } from 'zustand';
import { shallow } from 'zustand/shallow';
import { useHost } from '../host/host.ts';
import type { Camera } from './camera.ts';
import { NodeView } from './NodeView.tsx';
import type { NodeItem } from './scene.ts';
import { MAX_ZOOM } from './views.ts';

type ItemNode = Node<NodeItem & Record<string, unknown>>;

const NODE_TYPES = { item: NodeView };
const NODE_STYLE = { pointerEvents: 'all' } as const;
const NO_ROLE_DESCRIPTION = { 'aria-roledescription': undefined };

/** Gives xyflow's nodes for items: the same objects for as long as the items say the same. */
function createNodeCache() {
  let known = new Map<string, ItemNode>();
  let list: ItemNode[] = [];
  return (items: readonly NodeItem[]) => {
    const nodes = items.map((item): ItemNode => {
      const old = known.get(item.id);
      if (old && shallow<NodeItem>(old.data, item)) return old;
      const { x, y, width, height } = item.box;
      return {
        id: item.id,
        type: 'item',
        data: { ...item },
        position: { x, y },
        width,
        height,
        measured: { width, height },
        // With its size and its lack of handles given, xyflow has nothing to measure.
        handles: [],
        zIndex: item.isSelected ? 1 : 0,
        style: NODE_STYLE,
        domAttributes: NO_ROLE_DESCRIPTION,
      };
    });
    known = new Map(nodes.map((node) => [node.id, node]));
    return shallow(nodes, list) ? list : (list = nodes);
  };
}

function Driver({ camera }: { camera: Camera }) {
  const panZoom = useOptionsStore((state) => state.panZoom);
  useEffect(() => {
    if (!panZoom) return undefined;
    camera.driveWith(
      (viewport, duration) =>
        void panZoom.setViewport(viewport, { duration, interpolate: 'linear' }),
    );
    return () => camera.driveWith(undefined);
  }, [camera, panZoom]);
  return null;
}

export type PaneAttributes = Omit<HTMLAttributes<HTMLDivElement>, 'onError' | 'children'> & {
  [name: `data-${string}`]: unknown;
};

interface PaneProps {
  camera: Camera;
  items: readonly NodeItem[];
  attributes: PaneAttributes;
  elementRef: Ref<HTMLDivElement>;
  /** Drawn in the flow's own coordinates. */
  children: ReactNode;
}

/** The surface that pans and zooms. xyflow's key handling is off, since it listens on the window. */
export function Pane({ camera, items, attributes, elementRef, children }: PaneProps) {
  const { theme } = useHost();
  const [nodesFor] = useState(createNodeCache);
  const minZoom = useStore(camera.store, (state) => state.minZoom);
  // Only a move that a person makes comes with an event.
  const onMoveStart = useCallback((event: unknown) => event && camera.release(), [camera]);
  return (
    <ReactFlow
      {...attributes}
      ref={elementRef}
      id={useId()}
      nodes={nodesFor(items)}
      nodeTypes={NODE_TYPES}
      onViewportChange={camera.report}
      onMoveStart={onMoveStart}
      minZoom={minZoom}
      maxZoom={MAX_ZOOM}
      forceColorMode={theme === 'auto' ? undefined : theme}
      panOnScroll
      panOnScrollSpeed={1}
      paneDragThreshold={3}
      zoomOnDoubleClick={false}
      nodesDraggable={false}
      nodesConnectable={false}
      nodesFocusable={false}
      elementsSelectable={false}
      disableKeyboardA11y
      deleteKeyCode={null}
      selectionKeyCode={null}
      multiSelectionKeyCode={null}
      panActivationKeyCode={null}
      zoomActivationKeyCode={null}
    >
      <Driver camera={camera} />
      <ViewportPortal>{children}</ViewportPortal>
    </ReactFlow>
  );
}
