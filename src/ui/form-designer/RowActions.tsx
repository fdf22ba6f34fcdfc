import { ArrowDown, ArrowUp, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Use } from '../../core/edit/uses.ts';
import type { Flow } from '../../core/model/flow.ts';
import { Button, IconButton } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { useText } from '../locales/locale.ts';
import { useDesignerStore } from '../store/designer-store.ts';
import { formDesignerMessages } from './messages.ts';
import { UseList } from './UseList.tsx';

interface RowActionsProps {
  name: string;
  index: number;
  count: number;
  onMove(this: void, index: number): void;
  onDelete(this: void): void;
  findUses(this: void, flow: Flow): Use[];
}

/** Moves or deletes a field or an option. Deleting one that is in use first shows where. */
export function RowActions({ name, index, count, onMove, onDelete, findUses }: RowActionsProps) {
  const t = useText(formDesignerMessages);
  const store = useDesignerStore();
  const [uses, setUses] = useState<Use[]>();
  const close = () => setUses(undefined);
  const mover = (direction: 'up' | 'down', to: number) => {
    const mayMove = to >= 0 && to < count;
    return (
      <IconButton
        small
        icon={direction === 'up' ? ArrowUp : ArrowDown}
        label={t(`fields.${direction}`, { name })}
        aria-disabled={!mayMove}
        onClick={() => mayMove && onMove(to)}
      />
    );
  };

  function askOrDelete() {
    const found = findUses(store.getState().flow);
    if (found.length > 0) setUses(found);
    else onDelete();
  }

  function confirm() {
    close();
    onDelete();
  }

  return (
    <span className="afd-row-actions">
      {mover('up', index - 1)}
      {mover('down', index + 1)}
      <IconButton small icon={Trash2} label={t('fields.delete', { name })} onClick={askOrDelete} />
      {uses && (
        <Dialog
          title={t('fields.in-use', { name })}
          onClose={close}
          actions={
            <>
              <Button onClick={close}>{t('fields.keep')}</Button>
              <Button variant="danger" onClick={confirm}>
                {t('fields.delete-anyway')}
              </Button>
            </>
          }
        >
          <p>{t('fields.in-use-hint')}</p>
          <UseList uses={uses} onLeave={close} />
        </Dialog>
      )}
    </span>
  );
}
