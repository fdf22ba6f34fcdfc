import { Toolbar } from 'radix-ui';
import { Fragment, memo } from 'react';
import type { Insertable } from '../../core/edit/insert.ts';
import { useDesigner } from '../store/designer-store.ts';
import { add, cursor, placeAfter } from './actions.ts';
import { pressPalette } from './drags.ts';
import { useEditor, useEditorState } from './editor.ts';
import { INSERTABLE_TYPES, insertableGroups } from './insertables.ts';
import { KIND_ICONS } from './kind-icons.ts';
import { useWords } from './words.ts';

export function InsertableIcon({ kind }: { kind: Insertable }) {
  const type = INSERTABLE_TYPES[kind];
  const Icon = KIND_ICONS[type];
  return (
    <span className="afd-kind-icon" data-kind={type}>
      <Icon aria-hidden />
    </span>
  );
}

/** The steps to add: dragged onto the canvas, or clicked to go after the selection. */
export const Palette = memo(function Palette() {
  const { t } = useWords();
  const editor = useEditor();
  const target = useDesigner((state) => state.target);

  function addNext(kind: Insertable) {
    add(editor, kind, placeAfter(editor.camera.diagram(), cursor(editor)));
    editor.camera.focus();
  }

  return (
    <Toolbar.Root
      className="afd-canvas-float afd-palette"
      orientation="vertical"
      aria-label={t('canvas.palette')}
    >
      {insertableGroups(target).map(({ name, kinds }) => (
        <Fragment key={name}>
          <span className="afd-palette-heading">{t(`canvas.palette.${name}`)}</span>
          {kinds.map((kind) => (
            <Toolbar.Button
              key={kind}
              className="afd-palette-item"
              aria-label={t(`canvas.add.${kind}`)}
              title={`${t(`canvas.add.${kind}`)}\n${t(`canvas.about.${kind}`)}`}
              onPointerDown={(event) => pressPalette(editor, event, kind)}
              onClick={() => addNext(kind)}
            >
              <InsertableIcon kind={kind} />
              <span>{t(`canvas.add.${kind}`)}</span>
            </Toolbar.Button>
          ))}
        </Fragment>
      ))}
    </Toolbar.Root>
  );
});

/** The step that the pointer carries. */
export function Carried() {
  const { t, title } = useWords();
  const carried = useEditorState((state) => state.gesture?.carried);
  if (!carried) return null;
  const { at } = carried;
  return (
    <div
      className="afd-canvas-float afd-palette-item afd-carried"
      style={{ left: at.x, top: at.y }}
      aria-hidden
    >
      {'step' in carried ? (
        t('canvas.move-here', { name: title(carried.step) })
      ) : (
        <>
          <InsertableIcon kind={carried.kind} />
          {t(`canvas.add.${carried.kind}`)}
        </>
      )}
    </div>
  );
}
