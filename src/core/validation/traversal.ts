import type { Link, Vertex } from '../model/graph.ts';

/** A depth-first search without recursion. `parents` holds places in `preorder`. */
export function depthFirst<Item>(roots: Iterable<Item>, next: (item: Item) => readonly Item[]) {
  const numbers = new Map<Item, number>();
  const preorder: Item[] = [];
  const postorder: Item[] = [];
  const parents: number[] = [];
  const stack: { number: number; children: readonly Item[]; done: number }[] = [
    { number: -1, children: [...roots], done: 0 },
  ];
  for (let frame; (frame = stack.at(-1));) {
    const item = frame.children[frame.done++];
    if (item === undefined) {
      stack.pop();
      if (frame.number >= 0) postorder.push(preorder[frame.number]!);
    } else if (!numbers.has(item)) {
      numbers.set(item, preorder.length);
      stack.push({ number: preorder.length, children: next(item), done: 0 });
      preorder.push(item);
      parents.push(frame.number);
    }
  }
  return { numbers, preorder, postorder, parents };
}

export const successors = (vertex: Vertex) => vertex.outgoing.map((link) => link.target);
export const predecessors = (vertex: Vertex) => vertex.incoming.map((link) => link.source);
export const edgeIdsOf = (links: Iterable<Link>) => Array.from(links, (link) => link.edge.id);

/** Adds to `seen` all that `origin` leads to without passing an item seen before, and lists it. */
export function flood<Item>(
  origin: Item,
  seen: Set<Item>,
  next: (item: Item) => readonly Item[],
): Item[] {
  const found: Item[] = [];
  const visit = (item: Item) => {
    if (seen.has(item)) return;
    seen.add(item);
    found.push(item);
  };
  visit(origin);
  for (const item of found) next(item).forEach(visit);
  return found;
}

/** The groups of `items` whose members all lead to one another, upstream groups first. */
export function strongComponents<Item>(
  items: readonly Item[],
  next: (item: Item) => readonly Item[],
  previous: (item: Item) => readonly Item[],
): Item[][] {
  const members = new Set(items);
  const within = (step: typeof next) => (item: Item) =>
    step(item).filter((other) => members.has(other));
  const seen = new Set<Item>();
  return depthFirst(items, within(next))
    .postorder.reverse()
    .map((item) => flood(item, seen, within(previous)))
    .filter((group) => group.length);
}
