import { canvasMessages } from '../canvas/messages.ts';
import { CANVAS_SHORTCUTS, keyWords } from '../canvas/shortcuts.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { useText } from '../locales/locale.ts';
import { designerMessages } from './messages.ts';
import type { MoreDialogProps } from './props.ts';

export function ShortcutsDialog({ title, onClose }: MoreDialogProps) {
  const t = useText(designerMessages);
  const canvasText = useText(canvasMessages);
  const shortcuts = [
    ...CANVAS_SHORTCUTS.map(({ keys, messageKey }) => ({ keys, text: canvasText(messageKey) })),
    { keys: ['Esc'], text: t('designer.escape') },
    { keys: ['Mod+Z'], text: t('designer.undo') },
    { keys: ['Mod+Shift+Z'], text: t('designer.redo') },
    { keys: ['?'], text: t('designer.shortcuts') },
  ];
  return (
    <Dialog title={title} onClose={onClose}>
      <dl className="afd-shortcuts">
        {shortcuts.map(({ keys, text }) => (
          <div key={text}>
            <dt>{text}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key}>{keyWords(key)}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
