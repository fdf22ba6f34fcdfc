import { emptyFlow } from 'approval-flow-designer';
import { serializeFlow, type Flow } from 'approval-flow-designer/core';
import { useState, type SyntheticEvent } from 'react';
import { addDraft, findDraft } from '../data/drafts.ts';
import { useData } from '../data/store.ts';
import { flowName, latestVersion } from '../data/versions.ts';
import { addressOf, goTo } from '../shell/address.ts';
import { useAction } from '../shell/use-action.ts';

function NewFlow() {
  const [name, setName] = useState('');
  const { busy, run } = useAction();
  function create(event: SyntheticEvent) {
    event.preventDefault();
    run(async () => goTo('design', await addDraft(emptyFlow(), name.trim() || 'Untitled flow')));
  }
  return (
    <form className="row" onSubmit={create}>
      <input
        className="input"
        aria-label="Name of the new flow"
        placeholder="Name of the new flow"
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <button type="submit" className="button primary" disabled={busy}>
        New flow
      </button>
    </form>
  );
}

function FlowRow({ draft }: { draft: Flow }) {
  const { versions, requests } = useData();
  const { code } = draft;
  const published = latestVersion(versions, code);
  const isChanged =
    !published ||
    serializeFlow({ ...draft, version: published.version }) !== serializeFlow(published);
  return (
    <tr>
      <th scope="row">
        <a href={addressOf('design', code)}>{flowName(draft)}</a>
      </th>
      <td>
        <span className="badge" data-tone={published && 'success'}>
          {published ? `v${published.version}` : 'Not yet'}
        </span>
      </td>
      <td>
        <span className={isChanged ? 'badge' : 'muted'} data-tone="warning">
          {isChanged ? 'Unpublished changes' : 'No changes'}
        </span>
      </td>
      <td>{requests.filter((one) => one.code === code && one.status === 'PENDING').length}</td>
      <td className="end">
        {published && (
          <>
            <a className="button quiet" href={addressOf('versions', code)}>
              Versions
            </a>
            <a className="button quiet" href={addressOf('submit', code)}>
              Start a request
            </a>
          </>
        )}
      </td>
    </tr>
  );
}

export function FlowsPage() {
  const { drafts, unsaved } = useData();
  const flows = drafts
    .map(({ flow }) => findDraft(unsaved, flow.code)?.flow ?? flow)
    .toSorted((a, b) => flowName(a).localeCompare(flowName(b)));
  return (
    <div className="page">
      <div className="heading">
        <div>
          <h1>Flows</h1>
          <p className="muted">Drafts save as you edit. New requests use the published version.</p>
        </div>
        <NewFlow />
      </div>
      <div className="card scrolls">
        <table className="table">
          <thead>
            <tr>
              <th>Flow</th>
              <th>Published</th>
              <th>Draft</th>
              <th>Open requests</th>
              <th className="end">Actions</th>
            </tr>
          </thead>
          <tbody>
            {flows.map((flow) => (
              <FlowRow key={flow.code} draft={flow} />
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
