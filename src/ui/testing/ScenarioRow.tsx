import {
  Check,
  CircleCheck,
  CircleDashed,
  CircleX,
  Ellipsis,
  Pencil,
  Play,
  Trash2,
} from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { ScenarioResult } from '../../core/analysis/scenarios.ts';
import type { Scenario } from '../../core/model/scenario.ts';
import { Button, IconButton } from '../controls/Button.tsx';
import { isComposing, TextInput } from '../controls/inputs.tsx';
import { Menu, MenuItem } from '../controls/Menu.tsx';
import { useFormatter, useText } from '../locales/locale.ts';
import { useDesigner, useDesignerStore } from '../store/designer-store.ts';
import { Entry } from './Entry.tsx';
import { testingMessages } from './messages.ts';

const LOOKS = {
  passed: { Icon: CircleCheck, tone: 'success' },
  failed: { Icon: CircleX, tone: 'error' },
  waiting: { Icon: CircleDashed, tone: undefined },
} as const;

function NameBox({ name, onDone }: { name: string; onDone(this: void, name: string): void }) {
  const t = useText(testingMessages);
  const [text, setText] = useState(name);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.querySelector('input')?.select(), []);
  return (
    <div ref={box} className="afd-grow">
      <TextInput
        aria-label={t('testing.scenario-name')}
        value={text}
        onChange={setText}
        onBlur={(event) => onDone(event.target.value.trim() || name)}
        onKeyDown={(event) => {
          if (isComposing(event) || !['Enter', 'Escape'].includes(event.key)) return;
          event.preventDefault();
          if (event.key === 'Escape') event.currentTarget.value = name;
          box.current?.parentElement?.querySelector('button')?.focus();
        }}
      />
    </div>
  );
}

/** A saved scenario with its result, which is absent while it runs. */
export function ScenarioRow({ scenario, result }: { scenario: Scenario; result?: ScenarioResult }) {
  const t = useText(testingMessages);
  const formatter = useFormatter();
  const store = useDesignerStore();
  const readOnly = useDesigner((state) => state.readOnly);
  const [isRenaming, setRenaming] = useState(false);
  const row = useRef<HTMLDivElement>(null);
  const { id, name, applicant, form, moves } = scenario;
  const { edit, simulate } = store.getState();
  const state = result ? (result.passed ? 'passed' : 'failed') : 'waiting';
  const { Icon, tone } = LOOKS[state];
  const open = () => simulate({ applicant, form, moves });
  const change = (to: (old: Scenario) => Scenario[]) =>
    edit((flow) => ({
      ...flow,
      scenarios: flow.scenarios?.flatMap((each) => (each.id === id ? to(each) : each)),
    }));

  function remove() {
    row.current?.closest('details')?.querySelector('summary')?.focus();
    const place = store.getState().flow.scenarios?.indexOf(scenario) ?? 0;
    change(() => []);
    const run = () =>
      edit((flow) => {
        const { scenarios = [] } = flow;
        const isBack = scenarios.some((each) => each.id === id);
        return isBack ? flow : { ...flow, scenarios: scenarios.toSpliced(place, 0, scenario) };
      });
    const action = { label: t('testing.undo'), run };
    store.setState({ toast: { text: t('testing.deleted', { name }), action } });
  }

  function accept(expected: Scenario['expected']) {
    row.current?.querySelector('button')?.focus();
    change((old) => [{ ...old, expected }]);
  }

  return (
    <div ref={row} className="afd-scenario" role="group" aria-label={name}>
      {isRenaming ? (
        <NameBox
          name={name}
          onDone={(next) => {
            setRenaming(false);
            change((old) => [{ ...old, name: next }]);
          }}
        />
      ) : (
        <Entry
          lead={<Icon role="img" aria-label={t(`testing.${state}`)} />}
          tone={tone}
          title={name}
          detail={result?.difference && formatter.translate(result.difference)}
          onOpen={open}
          tryLabel={t('testing.open')}
        />
      )}
      {!readOnly && (
        <Menu trigger={<IconButton small icon={Ellipsis} label={t('testing.actions', { name })} />}>
          <MenuItem icon={Play} onSelect={open}>
            {t('testing.open')}
          </MenuItem>
          <MenuItem icon={Pencil} afterClose={() => setRenaming(true)}>
            {t('testing.rename')}
          </MenuItem>
          <MenuItem icon={Trash2} afterClose={remove}>
            {t('testing.delete')}
          </MenuItem>
        </Menu>
      )}
      {!readOnly && state === 'failed' && result?.actual && (
        <Button
          small
          icon={Check}
          className="afd-scenario-accept"
          onClick={() => accept(result.actual!)}
        >
          {t('testing.accept')}
        </Button>
      )}
    </div>
  );
}
