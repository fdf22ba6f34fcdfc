import type { Direction } from '../../core/model/flow.ts';
import { overlaps, type Box } from '../layout/geometry.ts';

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
