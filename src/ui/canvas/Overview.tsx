import { memo, useMemo, type CSSProperties } from 'react';
import type { Point } from '../../core/model/flow.ts';
import type { Box, Diagram } from '../layout/diagram.ts';
import type { Selection } from './marks.ts';
import { severityOf, type Paint } from './scene.ts';

type Geometry = Pick<Diagram, 'box' | 'sketch'>;

export const boxData = ({ x, y, width, height }: Box) => `M${x} ${y}h${width}v${height}h${-width}z`;

const lineData = (points: readonly Point[]) =>
  `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;

/** Any number of nodes and edges as two paths. */
const Layer = memo(function Layer({
  box,
  sketch,
  nodeIds,
  edgeIds,
  ...attributes
}: Geometry & Selection & Record<`data-${string}`, string | true>) {
  const lines = edgeIds.map(sketch).filter((points) => points !== undefined);
  const boxes = nodeIds.flatMap((id) => box(id) ?? []);
  return (
    <g {...attributes}>
      <path d={lines.map(lineData).join('')} />
      <path d={boxes.map(boxData).join('')} />
    </g>
  );
});

/** Sorts the ids in two maps by what `nameOf` calls them. */
function layersOf<Value>(
  nodes: ReadonlyMap<string, Value> | undefined,
  edges: ReadonlyMap<string, Value> | undefined,
  nameOf: (value: Value) => string | undefined,
) {
  const layers = new Map<string, { nodeIds: string[]; edgeIds: string[] }>();
  const add = (values: typeof nodes, ids: keyof Selection) => {
    for (const [id, value] of values ?? []) {
      const name = nameOf(value);
      if (!name) continue;
      if (!layers.has(name)) layers.set(name, { nodeIds: [], edgeIds: [] });
      layers.get(name)![ids].push(id);
    }
  };
  add(nodes, 'nodeIds');
  add(edges, 'edgeIds');
  return [...layers];
}

interface OverviewProps extends Geometry, Paint {
  parts: Selection;
  zoom: number;
}

const NO_IDS: readonly string[] = [];

/** One flat drawing in place of more cards than anyone could read, with the same colours for states. */
export function Overview(props: OverviewProps) {
  const { box, sketch, parts, zoom, marks, problems, selection, highlight } = props;
  const marked = useMemo(() => layersOf(marks?.nodes, marks?.edges, ({ tone }) => tone), [marks]);
  const faulty = useMemo(
    () => layersOf(problems?.byNode, problems?.byEdge, (issues) => severityOf(issues, false)),
    [problems],
  );
  const geometry = { box, sketch };
  return (
    <svg className="afd-overview" style={{ '--afd-pixel': 1 / zoom } as CSSProperties} aria-hidden>
      <Layer {...geometry} {...parts} data-plain />
      {marked.map(([tone, ids]) => (
        <Layer key={tone} {...geometry} {...ids} data-mark={tone} />
      ))}
      {faulty.map(([severity, ids]) => (
        <Layer key={severity} {...geometry} {...ids} data-problem={severity} />
      ))}
      {highlight && <Layer {...geometry} nodeIds={NO_IDS} edgeIds={highlight} data-lit />}
      {selection && <Layer {...geometry} {...selection} data-selected />}
    </svg>
  );
}
