/** Insertions, deletions and replacements that turn one text into the other. */
function distance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (let line = 0; line < from.length; line++) {
    let last = line;
    const above = row;
    row = above.map((cost, column) => {
      const replace = (above[column - 1] ?? line + 1) + Number(from[line] !== to[column - 1]);
      return (last = Math.min(cost + 1, last + 1, replace));
    });
  }
  return row[to.length] ?? 0;
}

/** What was probably meant by `typed`, among candidates given as `[spelling, what to suggest]`. */
export function closest(typed: string, candidates: (readonly [string, string])[]) {
  let best: string | undefined;
  let bound = Math.min(3, Math.ceil((typed.length + 1) / 2));
  for (const [spelling, suggestion] of candidates) {
    if (typed.length > 60 || Math.abs(spelling.length - typed.length) >= bound) continue;
    const cost = distance(typed.toLowerCase(), spelling.toLowerCase());
    if (cost < bound) [best, bound] = [suggestion, cost];
  }
  return best;
}
