import { useMemo } from 'react';
import { isActive } from '../../core/model/directory.ts';
import { fieldLabel, type Field } from '../../core/model/field.ts';
import {
  taskSettings,
  type Approver,
  type ApproverType,
  type TaskNode,
} from '../../core/model/node.ts';
import { useHost, type ApproverKind } from '../host/host.ts';
import { useText } from '../locales/locale.ts';
import { approverMessages } from './messages.ts';
import { useNames } from './names.ts';

/** A host's `describe` may not expect a half-filled entry, and must not take the canvas down. */
function describe(kind: ApproverKind, approver: Approver): string {
  try {
    return kind.describe?.(approver) || kind.label;
  } catch (error) {
    console.error(error);
    return kind.label;
  }
}

/** Says approvers and voting rules in words, with names from the directory. */
export function useApproverWords() {
  const t = useText(approverMessages);
  const names = useNames();
  const { approverKinds } = useHost();
  return useMemo(() => {
    const builtIn: {
      [Type in ApproverType]: (id: string, approver: Approver, form: readonly Field[]) => string;
    } = {
      USER(id) {
        const entry = names.lookUp('user', id);
        const name = names.nameOf('user', id);
        if (entry === 'missing') return t('approver.missing', { name });
        return typeof entry === 'object' && !isActive(entry) ? t('approver.left', { name }) : name;
      },
      LEADER: (_id, { levels = 1 }) =>
        levels > 1 ? t('approver.leader-chain', { count: levels }) : t('approver.LEADER'),
      POSITION: (id) => names.nameOf('position', id),
      ROLE: (id) => names.nameOf('role', id),
      FORM_FIELD(id, _approver, form) {
        const field = form.find(({ key }) => key === id);
        return t('approver.FORM_FIELD', { field: field ? fieldLabel(field) : id });
      },
    };

    function one(approver: Approver, form: readonly Field[] = []): string {
      if (!Object.hasOwn(builtIn, approver.type)) {
        const kind = approverKinds?.[approver.type];
        return kind ? describe(kind, approver) : approver.type;
      }
      if (!approver.id && approver.type !== 'LEADER') return t('approver.unchosen');
      return builtIn[approver.type as ApproverType](approver.id ?? '', approver, form);
    }

    /** The first `most` entries, and how many follow. */
    function list(approvers: readonly Approver[] = [], form?: readonly Field[], most = 3): string {
      const shown = approvers.slice(0, most).map((approver) => one(approver, form));
      const joined = shown.join(t('approver.separator'));
      const count = approvers.length - most;
      return count > 0 ? t('approver.more', { names: joined, count }) : joined;
    }

    /** The voting rule, or nothing when only one person can ever be asked. */
    function vote(node: TaskNode): string | undefined {
      const [first, second] = node.approvers ?? [];
      const isOnePerson =
        first?.type === 'USER' ||
        first?.type === 'FORM_FIELD' ||
        (first?.type === 'LEADER' && (first.levels ?? 1) < 2);
      if (!first || (isOnePerson && !second)) return undefined;
      return t(`vote.${taskSettings(node).strategy}`, { percent: toPercent(node.ratio ?? 1) });
    }

    return { one, list, vote };
  }, [t, names, approverKinds]);
}

export function toPercent(ratio: number): number {
  return Number((ratio * 100).toPrecision(12));
}
