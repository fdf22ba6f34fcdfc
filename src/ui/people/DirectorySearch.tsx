import { Command } from 'cmdk';
import { useEffect, useState } from 'react';
import { isActive, type DirectoryEntry, type EntryKind } from '../../core/model/directory.ts';
import { Button } from '../controls/Button.tsx';
import { isComposing } from '../controls/inputs.tsx';
import { causeOf } from '../controls/status.tsx';
import { useLatest } from '../host/use-stable.ts';
import { useText } from '../locales/locale.ts';
import { pickerMessages } from './picker-messages.ts';
import { SEARCH_LIMIT, useSearch } from './use-search.ts';

interface DirectorySearchProps {
  kind: EntryKind;
  /** Whether people who have left can be chosen. */
  withLeavers?: boolean;
  onPick(this: void, entry: DirectoryEntry): void;
  onClear?(this: void): void;
}

/** A search box over the host's directory. Without `directory.search` it takes an id as typed. */
export function DirectorySearch({ kind, withLeavers, onPick, onClear }: DirectorySearchProps) {
  const t = useText(pickerMessages);
  const [text, setText] = useState('');
  const [highlighted, setHighlighted] = useState('');
  const [enteredEarly, setEnteredEarly] = useState(false);
  const { canSearch, entries, failure, isSearching, isSlow, retry } = useSearch(kind, text);
  const mayPick = (entry: DirectoryEntry) => withLeavers || isActive(entry);
  const pickable = entries.filter(mayPick);
  const current = pickable.find(({ id }) => `entry:${id}` === highlighted) ?? pickable[0];
  const typedId = text.trim();
  const prompt = t(canSearch ? 'picker.search' : 'picker.type-id');

  // Enter pressed ahead of the answer means the first match for what was typed, not for older text.
  const pickFirst = useLatest(() => pickable[0] && onPick(pickable[0]));
  useEffect(() => {
    if (enteredEarly && !isSearching) pickFirst();
  }, [enteredEarly, isSearching, pickFirst]);

  const mayRetry = isSlow || failure !== undefined;

  function status() {
    if (!canSearch) return undefined;
    if (isSearching) return t(isSlow ? 'picker.slow' : 'picker.searching');
    if (failure) return t('picker.failed', { cause: causeOf(failure.error) });
    if (entries.length === 0) return t('picker.none');
    return entries.length >= SEARCH_LIMIT ? t('picker.more') : undefined;
  }

  return (
    <Command
      className="afd-search"
      label={prompt}
      shouldFilter={false}
      value={
        highlighted.startsWith('entry:') || !highlighted ? `entry:${current?.id}` : highlighted
      }
      onValueChange={setHighlighted}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || !canSearch || !isSearching || isComposing(event)) return;
        event.preventDefault();
        setEnteredEarly(true);
      }}
    >
      <Command.Input
        value={text}
        placeholder={prompt}
        onValueChange={(next) => {
          setText(next);
          setEnteredEarly(false);
        }}
      />
      <Command.List label={t(`picker.choose.${kind}`)}>
        {entries.map((entry) => (
          <Command.Item
            key={entry.id}
            className="afd-menu-item"
            value={`entry:${entry.id}`}
            disabled={!mayPick(entry)}
            onSelect={() => onPick(entry)}
          >
            <span>{entry.name}</span>
            <span className="afd-menu-aside">
              {isActive(entry) ? entry.detail : t('picker.left')}
            </span>
          </Command.Item>
        ))}
        {!canSearch && typedId && (
          <Command.Item
            className="afd-menu-item"
            value="typed"
            onSelect={() => onPick({ id: typedId, name: '' })}
          >
            {t('picker.use', { text: typedId })}
          </Command.Item>
        )}
      </Command.List>
      {status() && (
        <p className="afd-search-status" role="status">
          {status()}
        </p>
      )}
      {(mayRetry || onClear) && (
        <div className="afd-search-status afd-row">
          {mayRetry && (
            <Button small onClick={retry}>
              {t('picker.retry')}
            </Button>
          )}
          {onClear && (
            <Button small onClick={onClear}>
              {t('picker.clear')}
            </Button>
          )}
        </div>
      )}
    </Command>
  );
}
