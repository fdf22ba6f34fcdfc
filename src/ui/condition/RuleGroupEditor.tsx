import { ListPlus, Pencil, Plus, X } from 'lucide-react';
import { Fragment, useEffect, useRef, type ReactNode } from 'react';
import { DEEPEST_GROUP, type RuleGroup, type RuleItem } from '../../core/condition/rule-tree.ts';
import { Button, IconButton } from '../controls/Button.tsx';
import { Segmented } from '../controls/Segmented.tsx';
import { useText } from '../locales/locale.ts';
import { ruleMessages } from './messages.ts';
import { RuleRow, type SubjectChoice } from './RuleRow.tsx';

interface RuleGroupEditorProps {
  group: RuleGroup;
  depth: number;
  choices: readonly SubjectChoice[];
  wordsOf(this: void, expression: string): string;
  onChange(this: void, group: RuleGroup): void;
  onEditExpression(this: void, expression: string): void;
  removeButton?: ReactNode;
}

export function RuleGroupEditor({ removeButton, ...props }: RuleGroupEditorProps) {
  const { group, depth, choices, wordsOf, onChange, onEditExpression } = props;
  const { match, items } = group;
  const t = useText(ruleMessages);
  const box = useRef<HTMLDivElement>(null);
  const focusNext = useRef<number | undefined>(undefined);

  useEffect(() => {
    if (focusNext.current === undefined) return;
    const row = box.current?.querySelectorAll(':scope > [role=group]')[focusNext.current];
    (row?.querySelector('select') ?? row?.querySelector('button'))?.focus();
    focusNext.current = undefined;
  });

  function add(item: RuleItem) {
    focusNext.current = items.length;
    onChange({ ...group, items: [...items, item] });
  }

  function remove(index: number) {
    focusNext.current = Math.max(0, index - 1);
    onChange({ ...group, items: items.toSpliced(index, 1) });
  }

  function row(item: RuleItem, index: number) {
    const replace = (next: RuleItem) =>
      next.kind === 'group' && next.items.length === 0
        ? remove(index)
        : onChange({ ...group, items: items.with(index, next) });
    const label = t(item.kind === 'group' ? 'rule.remove-group' : 'rule.remove');
    const isOnlyBlank = depth === 1 && items.length === 1 && item.kind === 'rule' && !item.subject;
    const button = !isOnlyBlank && (
      <IconButton small icon={X} label={label} onClick={() => remove(index)} />
    );
    if (item.kind === 'rule')
      return <RuleRow rule={item} choices={choices} onChange={replace} removeButton={button} />;
    if (item.kind === 'group')
      return (
        <RuleGroupEditor
          {...props}
          group={item}
          depth={depth + 1}
          onChange={replace}
          removeButton={button}
        />
      );
    return (
      <div className="afd-row">
        <span className="afd-grow afd-rule-words">{wordsOf(item.text)}</span>
        <IconButton
          small
          icon={Pencil}
          label={t('rule.edit-expression')}
          onClick={() => onEditExpression(item.text)}
        />
        {button}
      </div>
    );
  }

  return (
    <div ref={box} className="afd-stack-tight">
      {(items.length > 1 || depth > 1) && (
        <div className="afd-row afd-rule-match">
          <Segmented
            label={t('rule.match')}
            value={match}
            choices={(['all', 'any'] as const).map((value) => ({
              value,
              label: t(`rule.match.${value}`),
            }))}
            onChange={(next) => onChange({ ...group, match: next })}
          />
          {removeButton}
        </div>
      )}
      {items.map((item, index) => (
        <Fragment key={index}>
          {index > 0 && <span className="afd-rule-joiner">{t(`rule.joiner.${match}`)}</span>}
          <div
            role="group"
            className={item.kind === 'group' ? 'afd-rule-group' : 'afd-rule afd-stack-tight'}
            aria-label={t(item.kind === 'group' ? 'rule.group' : 'rule.numbered', {
              number: index + 1,
            })}
          >
            {row(item, index)}
          </div>
        </Fragment>
      ))}
      <div className="afd-row">
        <Button small variant="quiet" icon={Plus} onClick={() => add({ kind: 'rule' })}>
          {t('rule.add')}
        </Button>
        {depth < DEEPEST_GROUP && (
          <Button
            small
            variant="quiet"
            icon={ListPlus}
            onClick={() =>
              add({
                kind: 'group',
                match: match === 'all' ? 'any' : 'all',
                items: [{ kind: 'rule' }],
              })
            }
          >
            {t('rule.add-group')}
          </Button>
        )}
      </div>
    </div>
  );
}
