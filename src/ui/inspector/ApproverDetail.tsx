import { fieldLabel } from '../../core/model/field.ts';
import type { Approver } from '../../core/model/node.ts';
import { Slot } from '../controls/Boundary.tsx';
import { Select } from '../controls/inputs.tsx';
import { useHost } from '../host/host.ts';
import { useText } from '../locales/locale.ts';
import { DirectoryPicker } from '../people/DirectoryPicker.tsx';
import { useDesigner } from '../store/designer-store.ts';
import { inspectorMessages } from './messages.ts';
import { useOffers } from './use-offers.ts';

const LEVELS_OFFERED = [1, 2, 3, 4, 5];
const ENTRY_KINDS = { USER: 'user', ROLE: 'role', POSITION: 'position' } as const;

interface ApproverDetailProps {
  approver: Approver;
  onChange(this: void, approver: Approver): void;
  /** The entry was just added, so choosing is the next thing to do. */
  isNew: boolean;
}

/** The control that says which leader, person, role, position or field an entry means. */
export function ApproverDetail({ approver, onChange, isNew }: ApproverDetailProps) {
  const t = useText(inspectorMessages);
  const offers = useOffers();
  const { approverKinds } = useHost();
  const form = useDesigner((state) => state.flow.form);
  const disabled = useDesigner((state) => state.readOnly);
  const { type, id, levels = 1 } = approver;
  const setId = (next: string) => onChange({ ...approver, id: next });

  if (type === 'USER' || type === 'ROLE' || type === 'POSITION') {
    return (
      <DirectoryPicker
        key={type}
        kind={ENTRY_KINDS[type]}
        value={id}
        onChange={setId}
        startOpen={isNew}
      />
    );
  }
  if (type === 'LEADER') {
    const counts = new Set([...(offers() ? LEVELS_OFFERED : [1]), levels]);
    return (
      <Select
        aria-label={t('inspector.levels')}
        value={String(levels)}
        choices={Array.from(counts, (count) => ({
          value: String(count),
          label: t(count === 1 ? 'inspector.levels-own' : 'inspector.levels-count', { count }),
        }))}
        onChange={(count) => onChange(count === '1' ? { type } : { type, levels: Number(count) })}
      />
    );
  }
  if (type === 'FORM_FIELD') {
    const choices = (form ?? [])
      .filter((field) => field.type === 'user')
      .map((field) => ({ value: field.key, label: fieldLabel(field) }));
    const placeholder = choices.length > 0 ? undefined : t('inspector.no-person-field');
    return (
      <Select
        aria-label={t('inspector.person-field')}
        value={id}
        choices={choices}
        placeholder={placeholder}
        onChange={setId}
      />
    );
  }
  return (
    <Slot
      render={() => approverKinds?.[type]?.renderPicker?.({ value: approver, onChange, disabled })}
    />
  );
}
