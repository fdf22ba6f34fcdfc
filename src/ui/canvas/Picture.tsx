import type { ReactNode } from 'react';
import type { Direction, Point } from '../../core/model/flow.ts';
import { pathData, type Box } from '../layout/diagram.ts';
import { boxAround, centreOf } from '../layout/geometry.ts';
import type { Shape } from '../layout/shapes.ts';
import { arrowData } from './arrow.ts';
import { captionBox, remarkBox } from './captions.ts';
import type { Ink } from './ink.ts';
import { KIND_ICONS } from './kind-icons.ts';
import type { EdgeItem, NodeItem, Scene } from './scene.ts';
import { grown } from './views.ts';
import { isLong, type Words } from './words.ts';

interface Studio {
  ink: Ink;
  words: Words;
  direction: Direction;
}

interface Line {
  text: string;
  size: number;
  weight?: number;
  colour?: string;
}

const LINE_HEIGHT = 17;
const square = (side: number) => ({ width: side, height: side });

/** Lines of text that start at `at.x` and have their middle at `at.y`. */
function write({ ink }: Studio, lines: Line[], at: Point) {
  const top = at.y - ((lines.length - 1) * LINE_HEIGHT) / 2;
  return lines.map(({ text, size, weight, colour = 'text' }, index) => (
    <text
      key={index}
      x={at.x}
      y={Math.round(top + index * LINE_HEIGHT + size * 0.35)}
      fontSize={size}
      fontWeight={weight}
      fill={ink.colour(colour)}
    >
      {text}
    </text>
  ));
}

function fit(
  { ink }: Studio,
  text = '',
  width: number,
  style: Omit<Line, 'text'>,
  most = 1,
): Line[] {
  return ink
    .lines(text, width, style.size, most, style.weight)
    .map((line) => ({ ...style, text: line }));
}

const widthOf = ({ ink }: Studio, lines: Line[]) =>
  Math.ceil(Math.max(0, ...lines.map(({ text, size, weight }) => ink.measure(text, size, weight))));

function plate({ ink }: Studio, box: Box, radius: number, transform?: string) {
  const paint = { fill: ink.colour('surface'), stroke: ink.colour('border-strong') };
  return <rect {...box} {...paint} rx={radius} transform={transform} />;
}

function icon({ ink }: Studio, { node }: NodeItem, centre: Point, size = 16) {
  const Icon = KIND_ICONS[node.type];
  const { x, y } = boxAround(centre, square(size));
  return <Icon x={x} y={y} size={size} strokeWidth={1.75} color={ink.colour('kind', node.type)} />;
}

function gateway(
  studio: Studio,
  item: NodeItem,
  look: Record<'inset' | 'radius' | 'iconSize', number>,
) {
  const { box, node, title, shape, captionWidth } = item;
  const centre = centreOf(box);
  const caption = captionBox(box, studio.direction, captionWidth);
  const name = captionWidth
    ? fit(studio, title, captionWidth - 8, { size: 12, colour: 'muted' })
    : [];
  const degrees =
    node.type === 'INCLUSIVE_GATEWAY_FORK' ? 0 : studio.direction === 'vertical' ? 180 : 90;
  return (
    <>
      {plate(studio, grown(box, -look.inset), look.radius, `rotate(45 ${centre.x} ${centre.y})`)}
      {shape === 'junction' && node.type === 'EXCLUSIVE_GATEWAY' ? (
        <circle cx={centre.x} cy={centre.y} r={3} fill={studio.ink.colour('edge')} />
      ) : (
        <g transform={`rotate(${degrees} ${centre.x} ${centre.y})`}>
          {icon(studio, item, centre, look.iconSize)}
        </g>
      )}
      {write(studio, name, { x: caption.x + 4, y: centreOf(caption).y })}
    </>
  );
}

const SHAPES: { [Name in Shape]: (studio: Studio, item: NodeItem) => ReactNode } = {
  card(studio, item) {
    const { box, node, title } = item;
    const { summary, detail } = studio.words.node(node);
    const badge = { x: box.x + 26, y: centreOf(box).y };
    const width = box.width - 62;
    const lines = [
      ...fit(studio, title, width, { size: 13, weight: 600 }),
      ...fit(studio, summary, width, { size: 12, colour: 'muted' }, detail ? 1 : 2),
      ...fit(studio, detail, width, { size: 11, colour: 'muted' }),
    ];
    const fill = studio.ink.colour('kind', node.type);
    return (
      <>
        {plate(studio, box, 10)}
        <rect {...boxAround(badge, square(28))} rx={7} fill={fill} fillOpacity={0.12} />
        {icon(studio, item, badge)}
        {write(studio, lines, { x: box.x + 50, y: badge.y })}
      </>
    );
  },
  pill(studio, item) {
    const { box, title } = item;
    const { x, y } = centreOf(box);
    const lines = fit(studio, title, box.width - 46, { size: 13, weight: 600 });
    const caption = remarkBox(box, studio.direction);
    const { summary } = studio.words.node(item.node);
    const reason = fit(studio, summary, caption.width - 8, { size: 12, colour: 'muted' });
    const reasonLeft =
      studio.direction === 'vertical' ? x - widthOf(studio, reason) / 2 : caption.x + 4;
    const left = x - (widthOf(studio, lines) + 22) / 2;
    return (
      <>
        {plate(studio, box, box.height / 2)}
        {icon(studio, item, { x: left + 8, y })}
        {write(studio, lines, { x: left + 22, y })}
        {write(studio, reason, { x: reasonLeft, y: centreOf(caption).y })}
      </>
    );
  },
  split: (studio, item) => gateway(studio, item, { inset: 3, radius: 7, iconSize: 16 }),
  junction: (studio, item) => gateway(studio, item, { inset: 1, radius: 5, iconSize: 12 }),
};

function label(studio: Studio, { edge, route, order, showsOrder, isBranch }: EdgeItem) {
  if (!route.label) return null;
  const face = studio.words.edge(edge, isBranch);
  const { summary, detail } = face;
  const number = fit(studio, showsOrder ? `${order}` : '', Infinity, {
    size: 11,
    weight: 600,
    colour: 'muted',
  });
  const indent = showsOrder ? widthOf(studio, number) + 8 : 0;
  const room = route.label.width - 18 - indent;
  const lines = [
    ...fit(studio, detail, room, { size: 12, weight: 600 }),
    ...fit(studio, summary, room, { size: isLong(face) ? 11 : 12 }, detail ? 1 : 2),
  ];
  const { y } = centreOf(route.label);
  const box = boxAround(centreOf(route.label), {
    width: widthOf(studio, lines) + 18 + indent,
    height: lines.length > 1 ? route.label.height : 26,
  });
  return (
    <>
      {plate(studio, box, 8)}
      {write(studio, number, { x: box.x + 9, y })}
      {write(studio, lines, { x: box.x + 9 + indent, y })}
    </>
  );
}

/** A scene as plain SVG, with no stylesheet and no HTML inside it. */
export function Picture(props: Studio & { scene: Scene; frame: Box; name: string }) {
  const { scene, frame, name, ink } = props;
  const { x, y, width, height } = frame;
  return (
    <svg
      width={width}
      height={height}
      viewBox={`${x} ${y} ${width} ${height}`}
      fontFamily={ink.font}
    >
      <title>{name}</title>
      <rect {...frame} fill={ink.colour('canvas')} />
      <g fill="none" stroke={ink.colour('edge')} strokeWidth={1.5} strokeLinejoin="round">
        {scene.edges.map(({ id, route: { points }, hasArrow }) => (
          <path key={id} d={pathData(points) + (hasArrow ? arrowData(points) : '')} />
        ))}
      </g>
      {scene.nodes.map((item) => (
        <g key={item.id}>{SHAPES[item.shape](props, item)}</g>
      ))}
      {scene.edges.map((item) => item.route.label && <g key={item.id}>{label(props, item)}</g>)}
    </svg>
  );
}
