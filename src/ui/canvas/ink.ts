import type { NodeType } from '../../core/model/node.ts';

export type Ink = ReturnType<typeof inkOf>;

const ELLIPSIS = '…';

/** The theme's colours and font as plain values, which any program that opens an SVG understands. */
export function inkOf(root: HTMLElement) {
  const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  const font = getComputedStyle(root).fontFamily;
  const colours = new Map<string, string>();
  const characters = new Intl.Segmenter();

  function resolve(variable: string, kind = ''): string {
    const probe = root.appendChild(root.ownerDocument.createElement('span'));
    probe.dataset.kind = kind;
    probe.style.color = `var(--afd-${variable})`;
    pen.clearRect(0, 0, 1, 1);
    pen.fillStyle = getComputedStyle(probe).color;
    pen.fillRect(0, 0, 1, 1);
    probe.remove();
    const [red, green, blue] = pen.getImageData(0, 0, 1, 1).data;
    return `rgb(${red},${green},${blue})`;
  }

  function colour(variable: string, kind?: NodeType): string {
    const key = `${variable} ${kind}`;
    if (!colours.has(key)) colours.set(key, resolve(variable, kind));
    return colours.get(key)!;
  }

  function measure(text: string, size: number, weight = 400): number {
    pen.font = `${weight} ${size}px ${font}`;
    return pen.measureText(text).width;
  }

  /** The text on at most `most` lines of `width`, ending in an ellipsis if there is more. */
  function lines(text: string, width: number, size: number, most = 1, weight = 400): string[] {
    const whole = text.replace(/\s+/g, ' ').trim();
    if (measure(whole, size, weight) <= width) return whole ? [whole] : [];
    const ending = most > 1 ? '' : ELLIPSIS;
    let line = '';
    for (const { segment } of characters.segment(whole)) {
      if (measure(line + segment + ending, size, weight) > width) break;
      line += segment;
    }
    if (ending) return [line + ending];
    const space = line.lastIndexOf(' ');
    const cut = space > line.length / 3 ? space : line.length;
    return [whole.slice(0, cut), ...lines(whole.slice(cut), width, size, most - 1, weight)];
  }

  return { font, colour, measure, lines };
}
