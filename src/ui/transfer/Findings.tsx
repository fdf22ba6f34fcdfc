import { useState } from 'react';
import type { Note } from '../../convert/note.ts';
import type { Message } from '../../core/messages/message.ts';
import type { Flow } from '../../core/model/flow.ts';
import { Button } from '../controls/Button.tsx';
import { Notice } from '../controls/status.tsx';
import { useFormatter, useText } from '../locales/locale.ts';
import { useDesignerStore } from '../store/designer-store.ts';
import type { Place } from '../store/state.ts';
import { transferMessages } from './messages.ts';

const PAGE = 50;

interface FindingsProps {
  items: readonly (Message & Place)[];
  /** Called before going to a finding's place, to close the dialog that covers it. */
  onLeave(this: void): void;
}

/** Messages about a flow, each with a way to its place on the canvas. */
export function Findings({ items, onLeave }: FindingsProps) {
  const t = useText(transferMessages);
  const formatter = useFormatter();
  const { goTo } = useDesignerStore().getState();
  const [shown, setShown] = useState(PAGE);
  const more = Math.min(items.length - shown, PAGE);
  return (
    <ul className="afd-findings">
      {items.slice(0, shown).map((item, index) => (
        <li key={index}>
          <span className="afd-grow">{formatter.translate(item)}</span>
          {(item.nodeId ?? item.edgeId ?? item.setting) && (
            <Button
              small
              variant="quiet"
              onClick={() => {
                onLeave();
                goTo(item);
              }}
            >
              {t('transfer.show')}
            </Button>
          )}
        </li>
      ))}
      {more > 0 && (
        <li>
          <Button small onClick={() => setShown(shown + PAGE)}>
            {t('transfer.show-more', { count: more })}
          </Button>
        </li>
      )}
    </ul>
  );
}

interface NotesProps extends Pick<FindingsProps, 'onLeave'> {
  notes: readonly Note[];
  flow: Flow;
  /** What is said above the notes that affect routing. */
  warning: 'transfer.to-settle' | 'transfer.differs';
}

/** A conversion's notes, those that affect routing first. */
export function Notes({ notes, flow, warning, onLeave }: NotesProps) {
  const t = useText(transferMessages);
  const nodeIds = new Set(flow.nodes.map(({ id }) => id));
  const edgeIds = new Set(flow.edges.map(({ id }) => id));
  const placed = notes.map(({ elementId: id = '', ...note }) => ({
    ...note,
    ...(nodeIds.has(id) ? { nodeId: id } : edgeIds.has(id) && { edgeId: id }),
  }));
  const serious = placed.filter(({ affectsRouting }) => affectsRouting);
  const others = placed.filter(({ affectsRouting }) => !affectsRouting);
  return (
    <>
      {serious.length > 0 && (
        <div>
          <Notice tone="warning">{t(warning, { count: serious.length })}</Notice>
          <Findings items={serious} onLeave={onLeave} />
        </div>
      )}
      {others.length > 0 && (
        <div>
          <h3 className="afd-label">{t('transfer.good-to-know')}</h3>
          <Findings items={others} onLeave={onLeave} />
        </div>
      )}
    </>
  );
}
