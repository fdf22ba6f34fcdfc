import { useId, useMemo, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Flow } from '../../core/model/flow.ts';
import { useHost } from '../host/host.ts';
import type { Box, Diagram } from '../layout/diagram.ts';
import type { Camera } from './camera.ts';
import { EdgeView } from './EdgeView.tsx';
import type { Selection } from './marks.ts';
import { Minimap, needsMap } from './Minimap.tsx';
import { navigation, type Commands } from './navigation.ts';
import { Overview } from './Overview.tsx';
import { Pane, type PaneAttributes } from './Pane.tsx';
import { NOTHING, sizeOfSelection, type Part } from './picking.ts';
import { sceneOf, type EdgeItem, type Paint, type Scene } from './scene.ts';
import { useWording, WordsContext } from './words.ts';
import { useBeforePaint } from './use-before-paint.ts';
import { ZoomControls } from './ZoomControls.tsx';

/** With more nodes and edges than this nearby, and too small to read, the flat drawing takes over. */
const MOST_SMALL_PARTS = 320;
const MOST_PARTS = 2000;
const SMALL_ZOOM = 0.45;
/** So many selected or dragged parts are real elements wherever they are. */
const MOST_SINGLED_OUT = 40;
const DOT_GAP = 20;
/** With less room than this above a part, its tip opens below it. */
const TIP_ROOM = 160;

export interface BoardProps {
  camera: Camera;
  flow: Flow;
  paint: Paint & { selection: Selection };
  /** The nodes that are being dragged, and their edges, which `renderOverlay` must then draw. */
  moving?: Selection;
  isEditable?: boolean;
  commands?: Commands;
  attributes?: PaneAttributes;
  onSelect(this: void, selection: Selection): void;
  onPartClick?(this: void, part: Part): void;
  /** Draws more in the flow's own coordinates. `flatZoom` is given over a flat drawing. */
  renderOverlay?(this: void, still: Scene, moving: EdgeItem[], flatZoom?: number): ReactNode;
  /** What floats over the canvas: `before` comes ahead of it in the tab order. */
  before?: ReactNode;
  children?: ReactNode;
}

function Dots({ x, y, width, height }: Box) {
  const onGrid = (value: number) => Math.floor(value / DOT_GAP) * DOT_GAP;
  const style = {
    left: onGrid(x),
    top: onGrid(y),
    width: width + DOT_GAP,
    height: height + DOT_GAP,
  };
  return <div className="afd-canvas-dots" style={style} />;
}

/** Tells only the part under the pointer the zoom: on the pane, each change would restyle them all. */
function keepTipReadable(target: Element, camera: Camera) {
  const { zoom } = camera.store.getState().viewport;
  const part = target.closest<HTMLElement>('[data-problem]');
  if (!part) return;
  part.style.setProperty('--afd-zoom', String(zoom));
  const { y } = camera.toScreen({ clientX: 0, clientY: part.getBoundingClientRect().top });
  part.toggleAttribute('data-tip-below', y < TIP_ROOM);
}

function useNearby(camera: Camera, within: Diagram['within']) {
  const area = useStore(camera.store, (state) => state.area);
  return useMemo(() => ({ area, nearby: area ? within(area) : NOTHING }), [within, area]);
}

function partsToDraw(nearby: Selection, singled: Selection): Selection {
  if (sizeOfSelection(singled) > MOST_SINGLED_OUT) return nearby;
  return {
    nodeIds: [...new Set([...nearby.nodeIds, ...singled.nodeIds])],
    edgeIds: [...nearby.edgeIds, ...singled.edgeIds],
  };
}

/** Draws the part of a flow that the camera is near, and lets people select and move about in it. */
export function Board(props: BoardProps) {
  const { camera, flow, paint, moving, isEditable } = props;
  const { announce } = useHost();
  const wording = useWording();
  const words = useMemo(() => wording(flow.form), [wording, flow.form]);
  const helpId = useId();
  const element = useRef<HTMLDivElement>(null);
  const diagram = camera.draw(flow);
  const { within, bounds, box, sketch } = diagram;
  const { area, nearby } = useNearby(camera, within);
  const [wantsMap, setWantsMap] = useState<boolean>();
  const showsMap = useStore(
    camera.store,
    (state) => !!state.screen && (wantsMap ?? needsMap(state)),
  );

  const isSmall = !area || area.zoom < SMALL_ZOOM;
  const isFlat = sizeOfSelection(nearby) > (isSmall ? MOST_SMALL_PARTS : MOST_PARTS);
  const parts = partsToDraw(isFlat ? NOTHING : nearby, moving ?? paint.selection);
  const scene = sceneOf(diagram, parts, words, paint);
  const [movingNodes, movingEdges] = [new Set(moving?.nodeIds), new Set(moving?.edgeIds)];
  const still = {
    nodes: scene.nodes.filter(({ id }) => !movingNodes.has(id)),
    edges: scene.edges.filter(({ id }) => !movingEdges.has(id)),
  };

  useBeforePaint(() => camera.mount(element.current!), [camera]);
  useBeforePaint(() => camera.refresh(), [camera, bounds]);

  return (
    <WordsContext.Provider value={words}>
      <div className="afd-canvas" data-direction={diagram.direction} data-editable={isEditable}>
        {props.before}
        <Pane
          camera={camera}
          items={scene.nodes}
          elementRef={element}
          attributes={{
            className: 'afd-pane',
            tabIndex: 0,
            'aria-label': words.t('canvas.label'),
            'aria-describedby': helpId,
            'data-flat': isFlat || undefined,
            onPointerOver: ({ target }) => keepTipReadable(target as Element, camera),
            ...navigation({ ...props, words, announce }),
            ...props.attributes,
          }}
        >
          {!isSmall && <Dots {...area} />}
          {isFlat && (
            <Overview
              {...paint}
              {...{ box, sketch }}
              selection={moving ? undefined : paint.selection}
              parts={nearby}
              zoom={area!.zoom}
            />
          )}
          {still.edges.map((item) => (
            <EdgeView key={item.id} {...item} />
          ))}
          {props.renderOverlay?.(
            still,
            scene.edges.filter(({ id }) => movingEdges.has(id)),
            isFlat ? area!.zoom : undefined,
          )}
        </Pane>
        <span id={helpId} hidden>
          {words.t(isEditable ? 'canvas.help-editing' : 'canvas.help')}
        </span>
        {props.children}
        <ZoomControls camera={camera} showsMap={showsMap} onMapChange={setWantsMap} />
        {showsMap && <Minimap {...{ camera, bounds, box, within }} />}
      </div>
    </WordsContext.Provider>
  );
}
