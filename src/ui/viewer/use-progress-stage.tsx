import { useMemo, useState } from 'react';
import type { Flow } from '../../core/model/flow.ts';
import { isSamePath, type Place } from '../../core/model/history.ts';
import type { Stage } from '../canvas/marks.ts';
import { useLatest } from '../host/use-stable.ts';
import { titleAt, type Chronicle } from '../timeline/chronicle.ts';
import { heldAt, progressMarks } from './progress.ts';
import { Trail } from './Trail.tsx';

/** What a canvas is to show. `flow` is set while that is the inside of a subprocess. */
export type ProgressStage = Stage & { flow?: Flow };

const MAIN_FLOW: readonly string[] = [];

interface Showing {
  isPreview?: boolean;
  /** The node that is being stepped through. The canvas follows it, into subprocesses too. */
  cursor?: Place;
}

/** Paints a request on a canvas, and lets the reader go into its subprocesses and out again. */
export function useProgressStage(
  chronicle: Chronicle,
  { isPreview = false, cursor }: Showing = {},
) {
  const [chosen, setChosen] = useState<{ path: readonly string[]; cursor?: Place }>();
  const wanted = chosen && chosen.cursor === cursor ? chosen.path : (cursor?.path ?? MAIN_FLOW);
  const path = chronicle.at(wanted) ? wanted : MAIN_FLOW;
  const lookInside = useLatest((next: readonly string[]) => {
    if (chronicle.at(next)) setChosen({ path: next, cursor });
  });

  const stage = useMemo((): ProgressStage => {
    const main = chronicle.at()!.flow;
    const titles = path.map((nodeId, depth) =>
      titleAt(chronicle, { nodeId, path: path.slice(0, depth) }),
    );
    const scene = {
      onNodeClick: (nodeId: string) => lookInside([...path, nodeId]),
      ...(path.length > 0 && {
        flow: chronicle.at(path)!.flow,
        overlay: (
          <Trail
            titles={[main.name?.trim() || main.code, ...titles]}
            onLeave={(depth) => lookInside(path.slice(0, depth))}
          />
        ),
      }),
    };
    if (chronicle.history.length === 0) return scene;
    const marks = progressMarks(chronicle, path, isPreview);
    if (!cursor || !isSamePath(cursor.path, path))
      return { ...scene, marks, follow: isPreview ? undefined : heldAt(marks) };
    const mark = marks.nodes.get(cursor.nodeId);
    const isPassing = mark?.tone === 'done' && chronicle.history.at(-1)!.type !== 'ended';
    const nodes = isPassing
      ? new Map(marks.nodes).set(cursor.nodeId, { ...mark, tone: 'active' })
      : marks.nodes;
    return { ...scene, marks: { ...marks, nodes }, follow: [cursor.nodeId] };
  }, [chronicle, path, isPreview, cursor, lookInside]);

  return { stage, lookInside };
}
