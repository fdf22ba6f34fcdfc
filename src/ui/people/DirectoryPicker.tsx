import { useContext, useId, useState } from 'react';
import { isActive, type EntryKind } from '../../core/model/directory.ts';
import type { ControlProps } from '../controls/Labelled.tsx';
import { Popover } from '../controls/Popover.tsx';
import { useText } from '../locales/locale.ts';
import { DirectorySearch } from './DirectorySearch.tsx';
import { NameContext, useNames, type Known } from './names.ts';
import { pickerMessages } from './picker-messages.ts';

interface DirectoryPickerProps extends Partial<ControlProps> {
  kind: EntryKind;
  /** An id. The button shows its name. */
  value: string | undefined;
  onChange(this: void, id: string): void;
  /** Offers to empty the choice. */
  onClear?(this: void): void;
  withLeavers?: boolean;
  startOpen?: boolean;
  disabled?: boolean;
  'aria-label'?: string;
}

function flagOf(known: Known | undefined) {
  if (known === 'missing') return 'picker.missing';
  if (known === 'failed') return 'picker.unavailable';
  return typeof known === 'object' && !isActive(known) ? 'picker.left' : undefined;
}

/** Chooses a person, role or position: stores the id, shows the name, and flags who has left. */
export function DirectoryPicker({
  kind,
  value,
  onChange,
  onClear,
  withLeavers,
  startOpen = false,
  ...button
}: DirectoryPickerProps) {
  const t = useText(pickerMessages);
  const cache = useContext(NameContext);
  const { lookUp, nameOf } = useNames();
  const [open, setOpen] = useState(startOpen);
  const valueId = useId();
  const known = value ? lookUp(kind, value) : undefined;
  const flag = flagOf(known);
  const prompt = t(`picker.choose.${kind}`);
  const words = value ? nameOf(kind, value) : prompt;
  const shown = flag ? `${words} ${t(flag)}` : words;
  return (
    <Popover
      label={prompt}
      open={open}
      onOpenChange={(isOpen) => {
        setOpen(isOpen);
        if (known === 'failed') cache.retry();
      }}
      trigger={
        <button
          {...button}
          type="button"
          className="afd-input afd-select afd-picker"
          // Voice control finds a button by the words on it, so a label must include them.
          aria-label={button['aria-label'] && `${button['aria-label']}: ${shown}`}
          aria-describedby={`${valueId} ${button['aria-describedby'] ?? ''}`}
        >
          <span id={valueId} data-empty={!value || undefined}>
            {words}
          </span>
          {flag && (
            <span className="afd-badge" data-tone="warning">
              {t(flag)}
            </span>
          )}
        </button>
      }
    >
      <DirectorySearch
        kind={kind}
        withLeavers={withLeavers}
        onPick={(entry) => {
          if (entry.name) cache.remember(kind, entry);
          setOpen(false);
          onChange(entry.id);
        }}
        onClear={
          value && onClear
            ? () => {
                setOpen(false);
                onClear();
              }
            : undefined
        }
      />
    </Popover>
  );
}
