// The contract's token game, played out in full. It shares no code with the validator.

const outOf = (flow, id) => flow.edges.filter((edge) => edge.from === id);
const into = (flow, id) => flow.edges.filter((edge) => edge.to === id);
const typeOf = (flow, id) => flow.nodes.find((node) => node.id === id).type;

/** The edges that a branch may cross before it gets to `join`. */
function edgesBefore(flow, first, join) {
  const edges = new Set([first]);
  for (const edge of edges) {
    if (edge.to !== join) outOf(flow, edge.to).forEach((next) => edges.add(next));
  }
  return [...edges].filter((edge) => typeOf(flow, edge.to) !== 'REJECT');
}

/** The join of an inclusive fork and each branch's last edges, found by trying every join. */
export function pairByTrial(flow, fork) {
  for (const { id: join, type } of flow.nodes) {
    if (type !== 'PARALLEL_GATEWAY_JOIN') continue;
    const branches = outOf(flow, fork).map((first) => edgesBefore(flow, first, join));
    const closing = branches.map((edges) => edges.filter((edge) => edge.to === join));
    const isSealed = (edges) =>
      edges.every(
        ({ to }) =>
          to === join ||
          (to !== fork &&
            typeOf(flow, to) !== 'END' &&
            into(flow, to).every((edge) => edges.includes(edge))),
      );
    if (
      branches.every(isSealed) &&
      closing.every((edges) => edges.length > 0) &&
      new Set(closing.flat()).size === closing.flat().length &&
      into(flow, join).length === closing.flat().length
    ) {
      return { join, closing: closing.map((edges) => edges.map((edge) => edge.id)) };
    }
  }
  return undefined;
}

const subsets = (items) =>
  items.reduce((all, item) => [...all, ...all.map((some) => [...some, item])], [[]]).slice(1);

/** Each node's moves as `{ take, give }`. An inclusive fork also gives its join a note of what it started. */
function movesOf(flow) {
  const ids = (edges) => edges.map((edge) => edge.id);
  const moves = [];
  const paired = new Set();
  const eachArrival = (id, give, rejects = false) =>
    into(flow, id).forEach((edge) => moves.push({ take: [edge.id], give, rejects }));
  for (const { id } of flow.nodes.filter(({ type }) => type === 'INCLUSIVE_GATEWAY_FORK')) {
    const { join, closing } = pairByTrial(flow, id);
    paired.add(join);
    const branches = outOf(flow, id);
    const otherwise = branches.filter((edge) => edge.condition === 'default');
    for (const started of [
      otherwise,
      ...subsets(branches.filter((edge) => edge !== otherwise[0])),
    ]) {
      const note = `note ${ids(started).join('+')}`;
      eachArrival(id, [...ids(started), note]);
      const awaited = started.map((edge) => closing[branches.indexOf(edge)]);
      const takes = awaited.reduce(
        (all, edges) => all.flatMap((take) => edges.map((edge) => [...take, edge])),
        [[note]],
      );
      for (const take of takes) moves.push({ take, give: ids(outOf(flow, join)) });
    }
  }
  for (const { id, type } of flow.nodes) {
    const outputs = ids(outOf(flow, id));
    if (type === 'INCLUSIVE_GATEWAY_FORK' || paired.has(id)) continue;
    if (type === 'PARALLEL_GATEWAY_JOIN') moves.push({ take: ids(into(flow, id)), give: outputs });
    else if (type === 'EXCLUSIVE_GATEWAY') outputs.forEach((output) => eachArrival(id, [output]));
    else eachArrival(id, outputs, type === 'REJECT');
  }
  return moves;
}

/**
 * Tries every order of every move, on the edges in `allowed` if given. `hangs` is undefined where
 * tokens pile up without bound, and the result is undefined where there are too many states.
 */
export function playTokenGame(flow, allowed?) {
  const isOpen = (token) => !allowed || allowed.includes(token) || token.startsWith('note');
  const moves = movesOf(flow);
  const start = flow.nodes.find(({ type }) => type === 'START').id;
  const sources = new Map([[outOf(flow, start)[0].id, []]]);
  const doubled = new Set();
  const stuck = [];
  const closings = flow.nodes
    .filter(({ type }) => type === 'INCLUSIVE_GATEWAY_FORK')
    .flatMap(({ id }) => pairByTrial(flow, id).closing);
  let isBounded = true;
  let arrivesTwice = false;
  for (const state of sources.keys()) {
    if (sources.size > 3000) return doubled.size ? { doubled, stuck } : undefined;
    if (!state) continue;
    const tokens = state.split(',');
    tokens.forEach((token, index) => token === tokens[index + 1] && doubled.add(token));
    arrivesTwice ||= closings.some((edges) => tokens.filter((id) => edges.includes(id)).length > 1);
    if (tokens.some((token, index) => token === tokens[index + 3])) {
      isBounded = false;
      continue;
    }
    const enabled = moves.filter(({ take }) => take.every((token) => tokens.includes(token)));
    if (!enabled.length) stuck.push(tokens);
    for (const { take, give, rejects } of enabled.filter((move) => move.give.every(isOpen))) {
      const rest = tokens.filter(
        (token, index) => !take.includes(token) || token === tokens[index - 1],
      );
      const next = rejects ? '' : [...rest, ...give].sort((a, b) => (a < b ? -1 : 1)).join();
      if (!sources.has(next)) sources.set(next, []);
      sources.get(next).push(state);
    }
  }
  const finishing = new Set(sources.has('') ? [''] : []);
  for (const state of finishing) sources.get(state).forEach((source) => finishing.add(source));
  return {
    doubled,
    stuck,
    arrivesTwice,
    hangs: isBounded ? finishing.size < sources.size : undefined,
  };
}
