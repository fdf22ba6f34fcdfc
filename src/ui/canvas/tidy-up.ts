import { createStore, type StoreApi } from 'zustand';
import { isSameJson } from '../../core/format/serialize.ts';
import { speaker, type Message } from '../../core/messages/message.ts';
import { failure, type Result } from '../../core/messages/result.ts';
import type { Direction } from '../../core/model/flow.ts';
import { autoLayout } from '../layout/auto-layout.ts';
import { isPlacementOf, placementOf } from '../layout/placement.ts';
import type { DesignerStore } from '../store/designer-store.ts';
import { canvasMessages } from './messages.ts';

export interface Tidying {
  running?: AbortController;
  failed?: { cause: Message; direction?: Direction };
}

const say = speaker(canvasMessages);
const progress = new WeakMap<DesignerStore, StoreApi<Tidying>>();

/** How a designer's "Tidy up" is getting on, whether the canvas or the host started it. */
export function tidyingOf(store: DesignerStore): StoreApi<Tidying> {
  if (!progress.has(store))
    progress.set(
      store,
      createStore<Tidying>()(() => ({})),
    );
  return progress.get(store)!;
}

async function arrange(store: DesignerStore, signal: AbortSignal, direction?: Direction) {
  for (;;) {
    const before = store.getState();
    if (before.readOnly) return failure('read-only', say('canvas.tidy.read-only'));
    const result = await autoLayout(before.flow, { direction, signal });
    if (!result.ok) return result;
    const { flow, edit, fitRequests, readOnly } = store.getState();
    const isSameGraph = isPlacementOf(placementOf(before.flow), flow);
    const wasArranged = isSameGraph && !isSameJson(flow.layout, before.flow.layout);
    if (signal.aborted || wasArranged || fitRequests !== before.fitRequests) {
      return failure('cancelled', say('canvas.tidy.cancelled'));
    }
    if (!isSameGraph || readOnly) continue;
    edit((current) => ({ ...current, layout: result.layout }));
    store.setState({ fitRequests: fitRequests + 1 });
    return { ok: true } as const;
  }
}

/**
 * Lays the flow out afresh, as one undo step. Editing may go on meanwhile: new steps are laid out
 * too, and dragging a card or opening another flow cancels it.
 */
export async function tidyUp(store: DesignerStore, direction?: Direction): Promise<Result<object>> {
  const tidying = tidyingOf(store);
  const running = new AbortController();
  tidying.getState().running?.abort();
  tidying.setState({ running }, true);
  const result = await arrange(store, running.signal, direction);
  if (tidying.getState().running === running) {
    const hasFailed = !result.ok && result.error.code === 'layout-failed';
    tidying.setState(hasFailed ? { failed: { cause: result.error, direction } } : {}, true);
  }
  return result;
}
