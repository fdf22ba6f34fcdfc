import { FlowForm, RoutePreview } from 'approval-flow-designer';
import { checkForm, type FormValues } from 'approval-flow-designer/core';
import { useState } from 'react';
import { submit } from '../data/requests.ts';
import { flowName, latestVersion } from '../data/versions.ts';
import { nameOf } from '../requests/people.ts';
import { addressOf, goTo } from '../shell/address.ts';
import { NotFound } from '../shell/Empty.tsx';
import { useHostProps, usePreferences } from '../shell/preferences.ts';
import { useAction } from '../shell/use-action.ts';

export function SubmitPage({ code }: { code: string }) {
  const host = useHostProps();
  const applicant = usePreferences((preferences) => preferences.user);
  const [id] = useState(() => crypto.getRandomValues(new Uint32Array(2)).join('-'));
  const [form, setForm] = useState<FormValues>({});
  const [hasTried, setHasTried] = useState(false);
  const { busy, run } = useAction();
  const flow = latestVersion(host.flows, code);
  if (!flow) return <NotFound what="published flow" />;
  const offered = host.flows.filter((one) => one === latestVersion(host.flows, one.code));

  const send = () => {
    setHasTried(true);
    if (!checkForm(flow.form, form).ok) return;
    run(async () => {
      await submit({ id, code, version: flow.version, applicant, form, now: Date.now() });
      goTo('requests', id);
    }, 'Submitted.');
  };

  return (
    <div className="page">
      <div>
        <h1>New request</h1>
        <p className="muted">From {nameOf(applicant)}</p>
      </div>
      <nav className="pills" aria-label="Kind of request">
        {offered.map((one) => (
          <a
            key={one.code}
            href={addressOf('submit', one.code)}
            aria-current={one === flow ? 'page' : undefined}
          >
            {flowName(one)}
          </a>
        ))}
      </nav>
      <div className="columns">
        <section className="card stack">
          <h2>{flowName(flow)}</h2>
          <FlowForm {...host} flow={flow} value={form} onChange={setForm} showProblems={hasTried} />
          <div className="row">
            <button type="button" className="button primary" disabled={busy} onClick={send}>
              Submit
            </button>
          </div>
        </section>
        <section className="card stack" aria-label="Route">
          <h2>Who will approve this</h2>
          <RoutePreview {...host} flow={flow} applicant={applicant} form={form} />
        </section>
      </div>
    </div>
  );
}
