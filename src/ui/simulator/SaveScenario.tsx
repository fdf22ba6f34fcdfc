import { BookmarkPlus } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../controls/Button.tsx';
import { isComposing, TextInput } from '../controls/inputs.tsx';
import { Labelled } from '../controls/Labelled.tsx';
import { Popover } from '../controls/Popover.tsx';
import { useText } from '../locales/locale.ts';
import { simulatorMessages } from './messages.ts';

interface SaveScenarioProps {
  suggestName(this: void): string;
  onSave(this: void, name: string): void;
  disabled: boolean;
}

export function SaveScenario({ suggestName, onSave, disabled }: SaveScenarioProps) {
  const t = useText(simulatorMessages);
  const [name, setName] = useState<string>();
  const canSave = !disabled && !!name?.trim();
  function save() {
    if (!canSave) return;
    onSave(name!.trim());
    setName(undefined);
  }
  return (
    <Popover
      label={t('simulator.save')}
      align="end"
      open={name !== undefined}
      onOpenChange={(isOpen) => setName(isOpen ? suggestName() : undefined)}
      trigger={
        <Button small variant="quiet" icon={BookmarkPlus} className="afd-save-scenario">
          {t('simulator.save')}
        </Button>
      }
    >
      <div className="afd-scenario-form afd-stack afd-pad">
        <Labelled label={t('simulator.scenario-name')} hint={t('simulator.save-hint')}>
          {(control) => (
            <TextInput
              {...control}
              value={name ?? ''}
              onChange={setName}
              onKeyDown={(event) => {
                if (event.key !== 'Enter' || isComposing(event)) return;
                event.preventDefault();
                save();
              }}
            />
          )}
        </Labelled>
        <Button variant="primary" disabled={!canSave} onClick={save}>
          {t('simulator.save-confirm')}
        </Button>
      </div>
    </Popover>
  );
}
