import { FlowDiff, FlowViewer } from 'approval-flow-designer';
import { useState } from 'react';
import { useData } from '../data/store.ts';
import { flowName } from '../data/versions.ts';
import { addressOf } from '../shell/address.ts';
import { NotFound } from '../shell/Empty.tsx';
import { useHostProps } from '../shell/preferences.ts';

export function VersionsPage({ code }: { code: string }) {
  const host = useHostProps();
  const requests = useData((data) => data.requests);
  const versions = host.flows.filter((flow) => flow.code === code).toReversed();
  const [index, setIndex] = useState(0);
  const [shown, before] = versions.slice(index);
  if (!shown) return <NotFound what="published flow" />;
  const openOn = (version: number) =>
    requests.filter(
      (one) => one.code === code && one.version === version && one.status === 'PENDING',
    ).length;
  return (
    <div className="split">
      <div className="side narrow">
        <div>
          <h1>{flowName(versions[0]!)}</h1>
          <a href={addressOf('design', code)}>Edit the draft</a>
        </div>
        <div className="choices" role="group" aria-label="Versions">
          {versions.map(({ version }, position) => (
            <button
              key={version}
              type="button"
              aria-pressed={position === index}
              onClick={() => setIndex(position)}
            >
              <span className="row">
                <strong>Version {version}</strong>
                {position === 0 && (
                  <span className="badge" data-tone="success">
                    In use
                  </span>
                )}
              </span>
              <span className="muted">Open requests: {openOn(version)}</span>
            </button>
          ))}
        </div>
        <p className="muted">
          {before
            ? `Showing what changed since version ${before.version}.`
            : 'This is the first version. Each later one is compared with the one before it.'}
        </p>
      </div>
      {before ? (
        <FlowDiff {...host} before={before} after={shown} />
      ) : (
        <FlowViewer {...host} flow={shown} />
      )}
    </div>
  );
}
