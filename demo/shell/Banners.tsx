import { serializeFlow } from 'approval-flow-designer/core';
import { addDraft, discardEdit, overwriteWith, saveDraft } from '../data/drafts.ts';
import { refresh, useData, type Unsaved } from '../data/store.ts';
import { flowName } from '../data/versions.ts';
import { goTo } from './address.ts';
import { useAction } from './use-action.ts';

function Conflict({ edit }: { edit: Unsaved }) {
  const { busy, run } = useAction();
  const name = flowName(edit.flow);
  async function keepBoth() {
    const code = await addDraft(edit.flow, `${name} (copy)`);
    discardEdit(edit);
    goTo('design', code);
  }
  return (
    <div className="banner" data-tone="warning" role="alert">
      <p>Another tab changed “{name}” while you were editing it. Your changes are not saved yet.</p>
      <button type="button" className="button" disabled={busy} onClick={() => run(keepBoth)}>
        Save mine as a copy
      </button>
      <button type="button" className="button" onClick={() => overwriteWith(edit)}>
        Replace theirs
      </button>
      <button type="button" className="button" onClick={() => discardEdit(edit)}>
        Discard mine
      </button>
    </div>
  );
}

function NotStored({ edit: { flow }, cause }: { edit: Unsaved; cause: string }) {
  return (
    <div className="banner" data-tone="error" role="alert">
      <p>
        Your changes to “{flowName(flow)}” are kept in this tab, but could not be saved: {cause}
      </p>
      <button type="button" className="button" onClick={() => void saveDraft(flow.code)}>
        Save again
      </button>
      <a
        className="button"
        download={`${flow.code}-draft.json`}
        href={`data:application/json,${encodeURIComponent(serializeFlow(flow))}`}
      >
        Download the draft
      </a>
    </div>
  );
}

/** What stands between the user's work and the database, on every page until it is settled. */
export function Banners() {
  const unsaved = useData((data) => data.unsaved);
  const unreadable = useData((data) => data.unreadable);
  return (
    <>
      {unreadable && (
        <div className="banner" data-tone="error" role="alert">
          <p>
            This browser’s storage cannot be read, so your saved work may not show: {unreadable}
          </p>
          <button type="button" className="button" onClick={() => void refresh()}>
            Try again
          </button>
        </div>
      )}
      {unsaved.map((edit) =>
        edit.obstacle?.kind === 'storage' ? (
          <NotStored key={edit.flow.code} edit={edit} cause={edit.obstacle.cause} />
        ) : (
          edit.obstacle && <Conflict key={edit.flow.code} edit={edit} />
        ),
      )}
    </>
  );
}
