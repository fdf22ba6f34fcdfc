import { FlowForm, FlowViewer } from 'approval-flow-designer';
import type { Flow, Instance } from 'approval-flow-designer/core';
import { send } from '../data/requests.ts';
import { useData } from '../data/store.ts';
import { flowName } from '../data/versions.ts';
import { flowOf } from '../requests/describe.ts';
import { OpenWork, OtherAssignees } from '../requests/OpenWork.tsx';
import { hasTaskFor, nameOf } from '../requests/people.ts';
import { useOptions } from '../requests/use-options.ts';
import { NotFound } from '../shell/Empty.tsx';
import { useHostProps, usePreferences } from '../shell/preferences.ts';
import { useAction } from '../shell/use-action.ts';

function OwnRequest({ request, flow }: { request: Instance; flow: Flow }) {
  const host = useHostProps();
  const { id, applicant: actor } = request;
  const { may } = useOptions(request, actor);
  const { busy, run } = useAction();
  const withdraw = () => send(id, { type: 'withdraw', actor, now: Date.now() });
  return (
    <section className="card stack">
      <h2>Your request</h2>
      {!hasTaskFor(request, actor) && (
        <FlowForm {...host} flow={flow} value={request.form} readOnly />
      )}
      {may('withdraw') && (
        <button
          type="button"
          className="button danger"
          disabled={busy}
          onClick={() => run(withdraw, 'Withdrawn.')}
        >
          Withdraw
        </button>
      )}
    </section>
  );
}

export function RequestPage({ id }: { id: string }) {
  const host = useHostProps();
  const user = usePreferences((preferences) => preferences.user);
  const request = useData(({ requests }) => requests.find((one) => one.id === id));
  if (!request) return <NotFound what="request" />;
  const flow = flowOf(request, host.flows);
  const isOwn = request.applicant === user;
  return (
    <div className="split">
      <div className="side">
        <div>
          <h1>{flowName(flow)}</h1>
          <p className="muted">
            From {nameOf(request.applicant)} · version {flow.version}
          </p>
        </div>
        <OpenWork request={request} user={user} />
        {isOwn && <OwnRequest request={request} flow={flow} />}
        {request.status === 'PENDING' && !isOwn && !hasTaskFor(request, user) && (
          <p className="muted">This request is not waiting for {nameOf(user)}.</p>
        )}
        <OtherAssignees requests={[request]} user={user} />
      </div>
      <FlowViewer {...host} flow={flow} instance={request} access={isOwn ? {} : undefined} />
    </div>
  );
}
