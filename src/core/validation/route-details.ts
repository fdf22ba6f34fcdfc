import { hasBranches, type Link } from '../model/graph.ts';
import { edgeIdsOf } from './traversal.ts';

/** What an issue carries so that the editor can light up a route and name its choices. */
export function routeDetails(path: readonly Link[]) {
  return {
    edgeIds: edgeIdsOf(path),
    choices: path
      .filter((link) => hasBranches(link.source))
      .map(({ edge }) => ({ nodeId: edge.from, edgeId: edge.id })),
  };
}
