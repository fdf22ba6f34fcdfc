import { Ellipsis, Keyboard, LayoutTemplate, UserRoundPen } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { Menu, MenuItem } from '../controls/Menu.tsx';
import { onUse } from '../controls/on-use.tsx';
import { useText } from '../locales/locale.ts';
import { useDesigner, useDesignerStore } from '../store/designer-store.ts';
import type { DesignerState } from '../store/state.ts';
import { designerMessages } from './messages.ts';
import type { MoreDialogProps } from './props.ts';

const inDialog = (state: ReactNode, { title, onClose }: MoreDialogProps, failed: boolean) =>
  failed && (
    <Dialog title={title} onClose={onClose}>
      {state}
    </Dialog>
  );

const DIALOGS = {
  templates: {
    icon: LayoutTemplate,
    Content: onUse(
      async () => (await import('../templates/TemplateDialog.tsx')).TemplateDialog,
      inDialog,
    ),
  },
  'replace-person': {
    icon: UserRoundPen,
    Content: onUse(
      async () => (await import('./ReplacePersonDialog.tsx')).ReplacePersonDialog,
      inDialog,
    ),
  },
  shortcuts: {
    icon: Keyboard,
    Content: onUse(async () => (await import('./ShortcutsDialog.tsx')).ShortcutsDialog, inDialog),
  },
} satisfies Record<NonNullable<DesignerState['dialog']>, object>;

export function MoreMenu({ templates }: Pick<MoreDialogProps, 'templates'>) {
  const t = useText(designerMessages);
  const store = useDesignerStore();
  const dialog = useDesigner((state) => state.dialog);
  const readOnly = useDesigner((state) => state.readOnly);
  const offered = (Object.keys(DIALOGS) as (keyof typeof DIALOGS)[]).filter(
    (name) => !readOnly || name === 'shortcuts',
  );
  const open = dialog && DIALOGS[dialog];
  return (
    <>
      <Menu trigger={<IconButton icon={Ellipsis} label={t('designer.more')} />}>
        {offered.map((name) => (
          <MenuItem
            key={name}
            icon={DIALOGS[name].icon}
            afterClose={() => store.setState({ dialog: name })}
          >
            {t(`designer.${name}`)}
          </MenuItem>
        ))}
      </Menu>
      {open && (
        <open.Content
          title={t(`designer.${dialog}`)}
          templates={templates}
          onClose={() => store.setState({ dialog: undefined })}
        />
      )}
    </>
  );
}
