import { Trash2, type LucideIcon } from 'lucide-react';
import type { Picked } from '../../core/edit/edited.ts';
import { remove } from '../../core/edit/remove.ts';
import { Button, IconButton } from '../controls/Button.tsx';
import { focusHome } from '../host/focus-home.ts';
import { useHost } from '../host/host.ts';
import { useText } from '../locales/locale.ts';
import { useDesigner } from '../store/designer-store.ts';
import { inspectorMessages } from './messages.ts';
import { IssueNotes, useIssuesAt } from './Setting.tsx';

export function DeleteButton({ picked, withText }: { picked: Picked; withText?: boolean }) {
  const t = useText(inspectorMessages);
  const { root } = useHost();
  const edit = useDesigner((state) => state.edit);
  if (useDesigner((state) => state.readOnly)) return null;
  const onClick = () => {
    focusHome(root);
    edit((flow) => remove(flow, picked));
  };
  return withText ? (
    <Button variant="danger" icon={Trash2} onClick={onClick}>
      {t('inspector.delete')}
    </Button>
  ) : (
    <IconButton icon={Trash2} label={t('inspector.delete')} onClick={onClick} />
  );
}

interface HeaderProps {
  icon: LucideIcon;
  kind?: string;
  title: string;
  subtitle?: string;
  removes?: Picked;
}

export function Header({ icon: Icon, kind = '', title, subtitle, removes }: HeaderProps) {
  return (
    <div className="afd-inspector-header">
      <span className="afd-kind-icon" data-kind={kind}>
        <Icon aria-hidden />
      </span>
      <div className="afd-grow">
        <h2>{title}</h2>
        {subtitle && <p className="afd-hint">{subtitle}</p>}
      </div>
      {removes && <DeleteButton picked={removes} />}
    </div>
  );
}

/** The problems that belong to no one setting. */
export function GeneralIssues() {
  const issues = useIssuesAt(undefined, 'unsettled');
  return (
    issues.length > 0 && (
      <div className="afd-inspector-issues afd-stack-tight">
        <IssueNotes issues={issues} />
      </div>
    )
  );
}
