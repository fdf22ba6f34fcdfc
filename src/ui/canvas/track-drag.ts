import type { PointerEvent as PressEvent } from 'react';
import type { Point } from '../../core/model/flow.ts';
import type { Editor, Gesture } from './editor.ts';

/** How far the pointer must go before a press is a drag rather than a click, in pixels. */
const SLACK = 4;
/** Within this distance of the canvas's border, a drag scrolls the view. */
const SCROLL_ZONE = 28;
const FASTEST_SCROLL = 16;

/** What to show with the pointer at `point` of the flow, and what releasing it there would do. */
export type Follow = (point: Point, event: PointerEvent) => Gesture & { drop?(this: void): void };

function scrollSpeed(at: number, extent: number): number {
  const depth = Math.max(SCROLL_ZONE - at, 0) - Math.max(at - extent + SCROLL_ZONE, 0);
  return Math.max(-FASTEST_SCROLL, Math.min(FASTEST_SCROLL, Math.round(depth / 2)));
}

/** Follows a press until its release. `begin` is called once it has become a drag. */
export function trackDrag(editor: Editor, press: PressEvent, begin: (origin: Point) => Follow) {
  const { camera, ui, store } = editor;
  editor.cancelDrag?.();
  const page = camera.element().ownerDocument;
  const listening = new AbortController();
  const { signal } = listening;
  const origin = camera.toFlow(camera.toScreen(press));
  let follow: Follow | undefined;
  let drop: (() => void) | undefined;
  let frame = 0;
  // A drag that starts at the border, as one from the palette does, must leave it first.
  let mayScroll = false;

  function update(event: PointerEvent) {
    const at = camera.toScreen(event);
    const gesture = follow!(camera.toFlow(at), event);
    drop = gesture.drop;
    ui.setState({ gesture });
    const { width, height } = camera.store.getState().screen!;
    const by = { x: scrollSpeed(at.x, width), y: scrollSpeed(at.y, height) };
    cancelAnimationFrame(frame);
    if (!by.x && !by.y) mayScroll = true;
    else if (mayScroll) {
      frame = requestAnimationFrame(() => {
        camera.panBy(by);
        update(event);
      });
    }
  }

  function onMove(event: PointerEvent) {
    if (event.pointerId !== press.pointerId) return;
    // The release was missed, as it is behind a native menu.
    if (event.buttons === 0) return stop();
    if (!follow) {
      if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < SLACK) return;
      camera.release();
      camera.focus();
      // The captured pointer's click goes to this element, where nothing takes it for a selection.
      camera.element().parentElement!.setPointerCapture(event.pointerId);
      follow = begin(origin);
    }
    update(event);
  }

  function stop() {
    listening.abort();
    unsubscribe();
    cancelAnimationFrame(frame);
    editor.cancelDrag = undefined;
    if (follow) ui.setState({ gesture: undefined });
  }

  function onRelease(event: PointerEvent) {
    if (event.pointerId !== press.pointerId) return;
    stop();
    drop?.();
  }

  // An undo or the host may change the flow under the pointer.
  const unsubscribe = store.subscribe((now, before) => now.flow !== before.flow && stop());
  editor.cancelDrag = stop;
  page.addEventListener('pointermove', onMove, { signal });
  page.addEventListener('pointerup', onRelease, { signal });
  page.addEventListener('pointercancel', stop, { signal });
}
