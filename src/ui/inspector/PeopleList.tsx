import { Plus, X } from 'lucide-react';
import { memo, useRef, useState } from 'react';
import type { Approver, ApproverType } from '../../core/model/node.ts';
import { Button, IconButton } from '../controls/Button.tsx';
import { Select } from '../controls/inputs.tsx';
import { Menu, MenuItem } from '../controls/Menu.tsx';
import { useHost } from '../host/host.ts';
import { useText } from '../locales/locale.ts';
import { ApproverDetail } from './ApproverDetail.tsx';
import type { UpdateNode } from './kinds/kind-props.ts';
import { inspectorMessages } from './messages.ts';
import { useOffers } from './use-offers.ts';

const BUILT_IN: ApproverType[] = ['LEADER', 'USER', 'ROLE', 'POSITION', 'FORM_FIELD'];
const GOWIND_KINDS = ['LEADER', 'USER', 'POSITION'];
const ROWS_AT_FIRST = 20;

interface PeopleListProps {
  name: 'approvers' | 'fallback' | 'recipients';
  people: Approver[] | undefined;
  update: UpdateNode;
}

function useKinds(people: readonly Approver[]) {
  const t = useText(inspectorMessages);
  const offers = useOffers();
  const { approverKinds = {} } = useHost();
  return [
    ...BUILT_IN.map((value) => ({
      value,
      label: t(`inspector.kind.${value}`),
      offer: t(`inspector.add.${value}`),
    })),
    ...Object.entries(approverKinds).map(([value, { label }]) => ({ value, label, offer: label })),
  ].filter(
    ({ value }) =>
      GOWIND_KINDS.includes(value) || offers(people.some(({ type }) => type === value)),
  );
}

/** Edits one list of people: a step's approvers, their stand-ins, or the recipients of a copy. */
export const PeopleList = memo(function PeopleList({ name, people = [], update }: PeopleListProps) {
  const t = useText(inspectorMessages);
  const kinds = useKinds(people);
  const [showsAll, setShowsAll] = useState(false);
  const [added, setAdded] = useState<Approver>();
  const addButton = useRef<HTMLButtonElement>(null);
  const set = (next: Approver[]) => update({ [name]: next.length > 0 ? next : undefined });

  function add(type: string) {
    const entry = { type };
    addButton.current?.focus();
    setAdded(entry);
    setShowsAll(true);
    set([...people, entry]);
  }

  return (
    <div className="afd-stack-tight">
      {people.length === 0 && name !== 'fallback' && (
        <div className="afd-quick-choices">
          {kinds.map(({ value, offer }) => (
            <Button key={value} small onClick={() => add(value)}>
              {offer}
            </Button>
          ))}
        </div>
      )}
      {people.slice(0, showsAll ? undefined : ROWS_AT_FIRST).map((approver, index) => (
        <div key={index} className="afd-approver">
          <Select
            aria-label={t('inspector.entry-kind', { number: index + 1 })}
            value={approver.type}
            choices={kinds}
            onChange={(type) => set(people.with(index, { type }))}
          />
          <ApproverDetail
            approver={approver}
            isNew={approver === added}
            onChange={(next) => set(people.with(index, next))}
          />
          <IconButton
            small
            icon={X}
            label={t('inspector.entry-remove', { number: index + 1 })}
            onClick={() => {
              addButton.current?.focus();
              set(people.toSpliced(index, 1));
            }}
          />
        </div>
      ))}
      {!showsAll && people.length > ROWS_AT_FIRST && (
        <Button small onClick={() => setShowsAll(true)}>
          {t('inspector.show-all', { count: people.length })}
        </Button>
      )}
      <Menu
        align="start"
        trigger={
          <Button ref={addButton} small variant="quiet" className="afd-add" icon={Plus}>
            {t('inspector.add-people')}
          </Button>
        }
      >
        {kinds.map(({ value, offer }) => (
          <MenuItem key={value} afterClose={() => add(value)}>
            {offer}
          </MenuItem>
        ))}
      </Menu>
    </div>
  );
});
