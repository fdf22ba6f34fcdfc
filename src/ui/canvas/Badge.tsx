import {
  Check,
  CircleDashed,
  Clock,
  Ellipsis,
  Minus,
  Pencil,
  Plus,
  X,
  type LucideIcon,
} from 'lucide-react';
import type { Tone } from './marks.ts';
import type { Item } from './scene.ts';

const MARK_ICONS: { readonly [Name in Tone]: LucideIcon | undefined } = {
  route: undefined,
  active: Ellipsis,
  done: Check,
  waiting: Clock,
  failed: X,
  missed: CircleDashed,
  added: Plus,
  removed: Minus,
  changed: Pencil,
};

/** Says an item's state by shape, for those who cannot tell it by colour. */
export function Badge({ tone, severity }: Pick<Item, 'tone' | 'severity'>) {
  const Icon = severity === 'info' ? Pencil : !severity && tone && MARK_ICONS[tone];
  if (!Icon && !severity) return null;
  return (
    <span className="afd-canvas-badge" aria-hidden>
      {Icon ? <Icon /> : '!'}
    </span>
  );
}
