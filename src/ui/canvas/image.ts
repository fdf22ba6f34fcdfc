import { createElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { Flow } from '../../core/model/flow.ts';
import { diagramOf, type Size } from '../layout/diagram.ts';
import { boundsOf } from '../layout/geometry.ts';
import { captionBox, remarkBox } from './captions.ts';
import { inkOf } from './ink.ts';
import { Picture } from './Picture.tsx';
import { sceneOf } from './scene.ts';
import { grown } from './views.ts';
import type { Words } from './words.ts';

export interface FlowPicture extends Size {
  /** A standalone SVG document. */
  svg: string;
}

const MARGIN = 32;
/** What a browser's canvas can hold. */
const [LONGEST_SIDE, MOST_PIXELS] = [32_000, 120_000_000];
const [BEST_SCALE, LEAST_SCALE] = [2, 0.2];
/** XML has no way to write these, not even escaped. */
const NOT_XML = /[^\t\n\r\u{20}-\u{D7FF}\u{E000}-\u{FFFD}\u{10000}-\u{10FFFF}]/gu;

/** The whole flow, in the colours that apply inside `root`. */
export async function pictureOf(
  flow: Flow,
  words: Words,
  root: HTMLElement,
  namesArrived: () => Promise<void>,
): Promise<FlowPicture> {
  const diagram = diagramOf(flow);
  const { graph, direction } = diagram;
  // Saying everything once is what asks the directory for the names.
  for (const { node } of graph.vertices) words.node(node);
  for (const link of graph.links) words.linkFace(link);
  await namesArrived();

  const everything = {
    nodeIds: [...graph.byId.keys()],
    edgeIds: graph.links.map(({ edge }) => edge.id),
  };
  const scene = sceneOf(diagram, everything, words);
  const parts = [
    ...scene.edges.flatMap(({ route }) => [...route.points, route.label ?? route.insert]),
    ...scene.nodes.map(({ box }) => box),
    ...scene.nodes.flatMap(({ box, node }) =>
      node.type === 'REJECT' && node.reason ? remarkBox(box, direction) : [],
    ),
    ...scene.nodes.flatMap(({ box, captionWidth }) =>
      captionWidth ? captionBox(box, direction, captionWidth) : [],
    ),
  ];
  const frame = grown(boundsOf(parts), MARGIN);
  const holder = root.ownerDocument.createElement('div');
  const renderer = createRoot(holder);
  const props = { scene, frame, direction, words, name: flow.name ?? flow.code, ink: inkOf(root) };
  flushSync(() => renderer.render(createElement(Picture, props)));
  const svg = new XMLSerializer().serializeToString(holder.firstChild!).replace(NOT_XML, '');
  renderer.unmount();
  return { svg, width: frame.width, height: frame.height };
}

/** The picture as a PNG at twice its size, or as large as a browser can make one. */
export async function rasterise({ svg, width, height }: FlowPicture): Promise<Blob | undefined> {
  const scale = Math.min(
    BEST_SCALE,
    LONGEST_SIDE / Math.max(width, height),
    Math.sqrt(MOST_PIXELS / (width * height)),
  );
  if (scale < LEAST_SCALE) return undefined;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/png' });
}
