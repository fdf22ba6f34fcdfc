import type { Direction } from '../../core/model/flow.ts';
import { centreOf, overlaps, type Box } from '../layout/geometry.ts';

const WIDTHS = [200, 140, 84];
const HEIGHT = 18;

/** Where a gateway's name may stand: off its upper right corner, clear of its own edges. */
export function captionBox(gateway: Box, direction: Direction, width: number): Box {
  const middle = gateway.y + gateway.height / 2;
  return direction === 'vertical'
    ? { x: gateway.x + gateway.width + 2, y: middle - HEIGHT - 6, width, height: HEIGHT }
    : { x: gateway.x + gateway.width - 8, y: middle - HEIGHT - 22, width, height: HEIGHT };
}

/** How wide that name may be without covering anything, or 0 if there is no room for it. */
export function captionWidth(gateway: Box, direction: Direction, obstacles: readonly Box[]) {
  const isClear = (width: number) => {
    const caption = captionBox(gateway, direction, width);
    return !obstacles.some((box) => overlaps(box, caption));
  };
  return WIDTHS.find(isClear) ?? 0;
}

/** Where the reason of a REJECT stands: where its edge would leave, if it had one. */
export function remarkBox(pill: Box, direction: Direction): Box {
  const size = { width: WIDTHS[0]!, height: HEIGHT };
  return direction === 'vertical'
    ? { x: pill.x + (pill.width - size.width) / 2, y: pill.y + pill.height + 4, ...size }
    : { x: pill.x + pill.width + 4, y: pill.y + (pill.height - HEIGHT) / 2, ...size };
}

const BUTTON = { width: 92, height: 20 };

/** A free place for a split's "Add a branch" at one of its corners, if there is one. */
export function branchButtonBox(split: Box, direction: Direction, obstacles: readonly Box[]) {
  const { x, y } = centreOf(split);
  const [aside, off] = direction === 'vertical' ? [20, 5] : [8, 40];
  const [left, right] = [x - aside - BUTTON.width, x + aside];
  const [above, below] = [y - off - BUTTON.height, y + off];
  const [usual, other] = direction === 'vertical' ? [above, below] : [below, above];
  // The upper right corner is the name's.
  const places = [
    { x: left, y: usual, ...BUTTON },
    { x: left, y: other, ...BUTTON },
    { x: right, y: below, ...BUTTON },
  ];
  const free = places.find((place) => !obstacles.some((box) => overlaps(box, place)));
  return { box: free ?? places[0]!, isFree: free !== undefined };
}
