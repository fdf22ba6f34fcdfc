import { GitBranchPlus, Plus, Trash2 } from 'lucide-react';
import { Fragment } from 'react';
import type { Insertable } from '../../core/edit/insert.ts';
import { INSERTABLE_TYPES, insertableGroups } from '../canvas/insertables.ts';
import { KIND_ICONS } from '../canvas/kind-icons.ts';
import { canvasMessages } from '../canvas/messages.ts';
import { Button, IconButton } from '../controls/Button.tsx';
import { Menu, MenuItem, MenuSeparator } from '../controls/Menu.tsx';
import { useText } from '../locales/locale.ts';
import { useDesigner } from '../store/designer-store.ts';
import type { LineEdits } from './actions.ts';
import { outlineMessages } from './messages.ts';
import type { Commands } from './use-commands.ts';

interface LineActionsProps {
  edits: LineEdits;
  commands: Commands;
}

/** The buttons that act on the line under the cursor. */
export function LineActions({ edits, commands }: LineActionsProps) {
  const t = useText(outlineMessages);
  const canvasText = useText(canvasMessages);
  const target = useDesigner((state) => state.target);
  const item = (kind: Insertable) => (
    <MenuItem
      key={kind}
      icon={KIND_ICONS[INSERTABLE_TYPES[kind]]}
      onSelect={() => commands.insert(kind)}
    >
      {canvasText(`canvas.add.${kind}`)}
    </MenuItem>
  );
  return (
    <>
      <Menu
        open={commands.isAdding}
        onOpenChange={commands.setAdding}
        onCloseAutoFocus={(event) => event.preventDefault()}
        trigger={
          <Button small icon={Plus} disabled={!edits.insertion}>
            {t(`outline.add-${edits.insertion?.place ?? 'after'}`)}
          </Button>
        }
      >
        {insertableGroups(target).map(({ name, kinds }, index) => (
          <Fragment key={name}>
            {index > 0 && <MenuSeparator />}
            {kinds.map(item)}
          </Fragment>
        ))}
      </Menu>
      <IconButton
        small
        icon={GitBranchPlus}
        label={canvasText('canvas.add-branch')}
        disabled={!edits.addBranch}
        onClick={commands.branch}
      />
      <IconButton
        small
        icon={Trash2}
        label={canvasText('canvas.delete')}
        disabled={!edits.remove}
        onClick={commands.remove}
      />
    </>
  );
}
