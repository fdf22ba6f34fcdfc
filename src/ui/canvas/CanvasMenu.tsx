import {
  ClipboardPaste,
  Copy,
  CopyPlus,
  CornerDownRight,
  Plus,
  Scan,
  Scissors,
  Settings2,
  Spline,
  Split,
  SquareDashedMousePointer,
  Trash2,
  WandSparkles,
  type LucideIcon,
} from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { Fragment, useId } from 'react';
import { setDefaultBranch } from '../../core/edit/branches.ts';
import { copy } from '../../core/edit/clipboard.ts';
import { isDefaultEdge } from '../../core/model/flow.ts';
import { hasBranches } from '../../core/model/graph.ts';
import { Menu, MenuItem, MenuSeparator } from '../controls/Menu.tsx';
import { add, splitOf } from './actions.ts';
import { reachClipboard } from './clipboard.ts';
import { canLink, commandsOf } from './commands.ts';
import { returnFocus, useEditor, useEditorState, type OpenMenu } from './editor.ts';
import { insertableGroups } from './insertables.ts';
import type { Commands } from './navigation.ts';
import { InsertableIcon } from './Palette.tsx';
import { linkOf, sizeOfSelection } from './picking.ts';
import { keyWords, SHORTCUTS, type Shortcut, type ShortcutName } from './shortcuts.ts';
import { useWords } from './words.ts';

function InsertItems({ place }: OpenMenu) {
  const { t } = useWords();
  const editor = useEditor();
  const id = useId();
  return insertableGroups(editor.store.getState().target).map(({ name, kinds }, index) => (
    <Fragment key={name}>
      {index > 0 && <MenuSeparator />}
      {kinds.map((kind) => (
        <DropdownMenu.Item
          key={kind}
          className="afd-menu-item afd-insert-item"
          aria-describedby={id + kind}
          onSelect={() => add(editor, kind, place)}
        >
          <InsertableIcon kind={kind} />
          <span className="afd-node-text">
            <strong>{t(`canvas.add.${kind}`)}</strong>
            <small id={id + kind} aria-hidden>
              {t(`canvas.about.${kind}`)}
            </small>
          </span>
        </DropdownMenu.Item>
      ))}
    </Fragment>
  ));
}

function ActionItems(menu: OpenMenu) {
  const { t } = useWords();
  const editor = useEditor();
  const { place } = menu;
  const { flow, selection, readOnly, edit } = editor.store.getState();
  const diagram = editor.camera.diagram();
  const count = sizeOfSelection(selection);
  const branch = linkOf(diagram, place.edgeId);
  const canCopy = copy(flow, selection) !== undefined;
  const commands: Commands = {
    ...commandsOf(editor, readOnly),
    fit: editor.camera.fit,
    copy: () => reachClipboard(editor, 'copy', place),
  };
  if (!readOnly) {
    commands.cut = () => reachClipboard(editor, 'cut', place);
    commands.paste = () => reachClipboard(editor, 'paste', place);
    if (place.position)
      commands.add = () => editor.ui.setState({ menu: { ...menu, kind: 'insert' } });
  }

  const item = (name: ShortcutName, icon: LucideIcon, label?: Shortcut['messageKey']) =>
    commands[name] && (
      <MenuItem
        key={name}
        icon={icon}
        aside={keyWords(SHORTCUTS[name].keys[0])}
        onSelect={() => commands[name]!('')}
      >
        {t(label ?? SHORTCUTS[name].messageKey)}
      </MenuItem>
    );
  const mayBeDefault = branch && hasBranches(branch.source) && !isDefaultEdge(branch.edge);
  const groups = [
    [
      count === 1 && item('settings', Settings2, 'canvas.settings'),
      count < 2 && item('add', Plus),
      count === 1 && splitOf(diagram, place) && item('branch', Split),
      count === 1 &&
        canLink(editor) &&
        item('connect', Spline, branch ? 'canvas.reconnect-to' : 'canvas.connect-to'),
      count === 1 && mayBeDefault && !readOnly && (
        <MenuItem
          key="default"
          icon={CornerDownRight}
          onSelect={() => edit((current) => setDefaultBranch(current, branch.edge.id))}
        >
          {t('canvas.make-default')}
        </MenuItem>
      ),
    ],
    [
      canCopy && item('cut', Scissors),
      canCopy && item('copy', Copy),
      item('paste', ClipboardPaste),
      canCopy && item('duplicate', CopyPlus),
    ],
    count > 0
      ? [item('remove', Trash2)]
      : [
          item('selectAll', SquareDashedMousePointer),
          item('tidy', WandSparkles),
          item('fit', Scan),
        ],
  ];
  return groups
    .filter((items) => items.some(Boolean))
    .map((items, index) => (
      <Fragment key={index}>
        {index > 0 && <MenuSeparator />}
        {items}
      </Fragment>
    ));
}

// Radix does this only for a menu that was already mounted when the key was pressed.
function focusFirstItem(list: HTMLElement | null) {
  list?.querySelector<HTMLElement>('[role=menuitem]')?.focus({ preventScroll: true });
}

/** The one menu of a canvas: what to add at a (+), or what to do with the selection. */
export function CanvasMenu() {
  const { t } = useWords();
  const { ui, camera } = useEditor();
  const menu = useEditorState((state) => state.menu);
  if (!menu) return null;
  const { kind, at } = menu;
  return (
    <Menu
      key={`${kind} ${at.x} ${at.y}`}
      open
      side="right"
      align="start"
      // An item may already have opened the next menu.
      onOpenChange={() => ui.getState().menu === menu && ui.setState({ menu: undefined })}
      onCloseAutoFocus={(event) => returnFocus(event, camera)}
      trigger={
        <button
          type="button"
          className="afd-menu-anchor"
          style={{ left: at.x, top: at.y }}
          tabIndex={-1}
          aria-label={t(kind === 'insert' ? 'canvas.add-step' : 'canvas.actions')}
        />
      }
    >
      <div ref={focusFirstItem}>
        {kind === 'insert' ? <InsertItems {...menu} /> : <ActionItems {...menu} />}
      </div>
    </Menu>
  );
}
