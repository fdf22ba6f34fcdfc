import { useMemo, useState } from 'react';
import { personUses, replacePerson } from '../../core/edit/people.ts';
import type { Referring } from '../../core/edit/references.ts';
import { isActive } from '../../core/model/directory.ts';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { Labelled } from '../controls/Labelled.tsx';
import { Notice } from '../controls/status.tsx';
import { UseList } from '../form-designer/UseList.tsx';
import { useText } from '../locales/locale.ts';
import { DirectoryPicker } from '../people/DirectoryPicker.tsx';
import { useNames, type Known } from '../people/names.ts';
import { useDesigner, useDesignerStore } from '../store/designer-store.ts';
import { designerMessages } from './messages.ts';
import type { MoreDialogProps } from './props.ts';

const isGone = (known: Known) =>
  known === 'missing' || (typeof known === 'object' && !isActive(known));

function namedPeople(nodes: readonly Referring[]): string[] {
  return nodes
    .flatMap(({ approvers = [], fallback = [], recipients = [] }) => [
      ...approvers,
      ...fallback,
      ...recipients,
    ])
    .flatMap(({ type, id }) => (type === 'USER' && id ? [id] : []));
}

export function ReplacePersonDialog({ title, onClose }: MoreDialogProps) {
  const t = useText(designerMessages);
  const store = useDesignerStore();
  const flow = useDesigner((state) => state.flow);
  const { lookUp, nameOf } = useNames();
  const [chosen, setChosen] = useState<string>();
  const [to, setTo] = useState<string>();
  // Someone whom the directory has dropped cannot be searched for, and is the likeliest to replace.
  const from = chosen ?? namedPeople(flow.nodes).find((id) => isGone(lookUp('user', id)));
  const uses = useMemo(() => (from ? personUses(flow, from) : []), [flow, from]);

  function confirm(leaver: string, successor: string) {
    store.getState().edit((current) => replacePerson(current, leaver, successor));
    store.setState({
      toast: {
        text: t('replace.done', { from: nameOf('user', leaver), to: nameOf('user', successor) }),
      },
    });
    onClose();
  }

  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={
        <Button
          variant="primary"
          disabled={!to || to === from || uses.length === 0}
          onClick={() => from && to && confirm(from, to)}
        >
          {t('replace.confirm')}
        </Button>
      }
    >
      <div className="afd-pair">
        <Labelled label={t('replace.from')}>
          {(control) => (
            <DirectoryPicker
              {...control}
              kind="user"
              withLeavers
              value={from}
              onChange={setChosen}
            />
          )}
        </Labelled>
        <Labelled label={t('replace.to')}>
          {(control) => <DirectoryPicker {...control} kind="user" value={to} onChange={setTo} />}
        </Labelled>
      </div>
      {from && uses.length === 0 && <Notice>{t('replace.nowhere')}</Notice>}
      {uses.length > 0 && (
        <Labelled label={t('replace.where', { count: uses.length })}>
          <UseList uses={uses} onLeave={onClose} />
        </Labelled>
      )}
    </Dialog>
  );
}
