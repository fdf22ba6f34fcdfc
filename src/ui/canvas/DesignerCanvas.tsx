import { useEffect, useMemo, useState, type MouseEvent, type SyntheticEvent } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import { flowReference } from '../../core/model/flow.ts';
import { useHost } from '../host/host.ts';
import { useLatest } from '../host/use-stable.ts';
import { useDesigner, useDesignerStore } from '../store/designer-store.ts';
import { openSettings } from './actions.ts';
import { Board, type BoardProps } from './Board.tsx';
import { createCamera } from './camera.ts';
import { CanvasMenu } from './CanvasMenu.tsx';
import { listenToClipboard } from './clipboard.ts';
import { commandsOf } from './commands.ts';
import { pressCanvas } from './drags.ts';
import { createEditor, EditorContext, type Editor } from './editor.ts';
import { DragFeedback, Handles } from './Handles.tsx';
import { blankEdgeOf, Invitation } from './Invitation.tsx';
import { Moving } from './Moving.tsx';
import { partUnder } from './navigation.ts';
import { Carried, Palette } from './Palette.tsx';
import type { PaneAttributes } from './Pane.tsx';
import { isSelected, selectionOf } from './picking.ts';
import { TidyStatus, Tools } from './Tools.tsx';
import { useFollowing } from './use-following.ts';
import { useStage } from './use-stage.ts';
import { useWording } from './words.ts';

function pointerHandlers(editor: Editor): PaneAttributes {
  const { camera, store, ui } = editor;
  // xyflow would take the same press for the start of a pan.
  const keepFromPanning = (event: SyntheticEvent) => editor.cancelDrag && event.stopPropagation();
  return {
    onPointerDown: (event) => pressCanvas(editor, event),
    onMouseDownCapture: keepFromPanning,
    onTouchStartCapture: keepFromPanning,
    onDoubleClick: (event) => openSettings(editor, partUnder(event, camera) ?? {}),
    onContextMenu(event: MouseEvent) {
      event.preventDefault();
      editor.cancelDrag?.();
      // The keyboard's menu key is sent to the focused element, which no pointer can reach.
      if (event.target === event.currentTarget) return void commandsOf(editor, true).menu?.('');
      const { insertOn } = (event.target as Element).closest('button')?.dataset ?? {};
      const part = insertOn ? { edgeId: insertOn } : partUnder(event, camera);
      if (!part || !isSelected(store.getState().selection, part)) editor.select(selectionOf(part));
      const at = camera.toScreen(event);
      ui.setState({
        menu: { kind: 'actions', at, place: part ?? { position: camera.toFlow(at) } },
      });
    },
  };
}

/** The designer's canvas: an editor on the Design tab, and on the others what they put on stage. */
export function DesignerCanvas() {
  const store = useDesignerStore();
  const { announce } = useHost();
  const wording = useWording();
  const words = useLatest(() => wording(store.getState().flow.form));
  const [camera] = useState(createCamera);
  const editor = useMemo(
    () => createEditor({ store, camera, words, announce }),
    [store, camera, words, announce],
  );
  const flow = useDesigner((state) => state.flow);
  const readOnly = useDesigner((state) => state.readOnly);
  // The Form tab hides the canvas, which then has no reason to change.
  const isDesigning = useDesigner(({ tab }) => tab === 'design' || tab === 'form');
  const stage = useDesigner((state) => (isDesigning ? undefined : state.stage));
  const paint = useDesigner(
    useShallow(({ selection, problems, fresh, highlight }) => ({
      selection,
      problems,
      fresh,
      highlight,
    })),
  );
  const moving = useStore(editor.ui, (state) => state.gesture?.motion?.parts);
  const shown = stage?.flow ?? flow;
  const staged = useStage(camera, stage, shown.code === flow.code ? '' : flowReference(shown));
  const isEditable = isDesigning && !readOnly;

  const blankEdgeId = isEditable ? blankEdgeOf(flow) : undefined;

  useFollowing(editor);
  useEffect(() => (isDesigning ? listenToClipboard(editor) : undefined), [editor, isDesigning]);
  useEffect(
    () => () => {
      editor.cancelDrag?.();
      editor.ui.setState({}, true);
    },
    [editor, isEditable],
  );

  const mode = isDesigning
    ? ({
        // The invitation says kindly what a blank flow's warning would.
        paint: blankEdgeId ? { selection: paint.selection } : paint,
        moving,
        onSelect: editor.select,
        commands: commandsOf(editor, readOnly),
        attributes: pointerHandlers(editor),
        before: isEditable && <Palette />,
        renderOverlay: (scene, edges, flatZoom) => (
          <>
            {moving && <Moving {...{ edges, flatZoom }} selection={paint.selection} />}
            {isEditable && <Handles {...scene} />}
            <DragFeedback />
          </>
        ),
      } satisfies Partial<BoardProps>)
    : staged;
  return (
    <EditorContext.Provider value={editor}>
      <Board
        {...mode}
        camera={camera}
        flow={shown}
        isEditable={isEditable || undefined}
        attributes={{ ...mode.attributes, 'data-afd-home': true }}
      >
        {blankEdgeId && <Invitation edgeId={blankEdgeId} />}
        {isDesigning && <Tools isEditable={isEditable} />}
        <TidyStatus />
        <CanvasMenu />
        <Carried />
      </Board>
    </EditorContext.Provider>
  );
}
