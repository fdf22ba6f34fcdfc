import {
  AlignLeft,
  Calendar,
  CircleDot,
  Hash,
  ListChecks,
  Puzzle,
  Table2,
  ToggleLeft,
  Type,
  User,
  type LucideIcon,
} from 'lucide-react';
import { FIELD_TYPES, type FieldType } from '../../core/model/field.ts';
import { useHost } from '../host/host.ts';
import { useOffers } from '../inspector/use-offers.ts';

interface FieldKind {
  icon: LucideIcon;
  /** What `min` and `max` limit, if anything. */
  bounds?: 'value' | 'date' | 'length' | 'count';
  hasOptions?: true;
  inGoWind?: true;
}

export const FIELD_KINDS: { readonly [Type in FieldType]: FieldKind } = {
  text: { icon: Type, bounds: 'length', inGoWind: true },
  textarea: { icon: AlignLeft, bounds: 'length', inGoWind: true },
  number: { icon: Hash, bounds: 'value', inGoWind: true },
  boolean: { icon: ToggleLeft },
  date: { icon: Calendar, bounds: 'date', inGoWind: true },
  select: { icon: CircleDot, hasOptions: true, inGoWind: true },
  multiselect: { icon: ListChecks, bounds: 'count', hasOptions: true },
  user: { icon: User },
  list: { icon: Table2, bounds: 'count' },
  custom: { icon: Puzzle },
};

/** The types on offer for a field or a column, which always include its present one. */
export function useFieldTypes(isColumn: boolean, present?: FieldType): FieldType[] {
  const offers = useOffers();
  const { renderField } = useHost();
  // Nobody could fill in a custom field that the host does not draw.
  const isUsable = (type: FieldType) =>
    !(isColumn && type === 'list') && !(type === 'custom' && !renderField);
  return FIELD_TYPES.filter(
    (type) => type === present || ((FIELD_KINDS[type].inGoWind ?? offers()) && isUsable(type)),
  );
}
