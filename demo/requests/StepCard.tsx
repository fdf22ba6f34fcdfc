import type { Instance } from 'approval-flow-designer/core';
import type { ReactNode } from 'react';
import { useData } from '../data/store.ts';
import { flowName } from '../data/versions.ts';
import { addressOf, useAddress } from '../shell/address.ts';
import { flowOf, submittedAt, timeWords } from './describe.ts';
import { nameOf } from './people.ts';

interface StepCardProps {
  request: Instance;
  step: string;
  children: ReactNode;
}

/** Something to be done. Away from its request's page, it says which request it belongs to. */
export function StepCard({ request, step, children }: StepCardProps) {
  const flow = useData(({ versions }) => flowOf(request, versions));
  const isOnItsPage = useAddress().id === request.id;
  const title = `${flowName(flow)} from ${nameOf(request.applicant)}`;
  return (
    <article className="card stack" aria-label={`${title}: ${step}`}>
      {isOnItsPage ? (
        <h2>{step}</h2>
      ) : (
        <div className="heading">
          <div>
            <h2>{title}</h2>
            <p className="muted">
              {step} · submitted {timeWords(submittedAt(request))}
            </p>
          </div>
          <a href={addressOf('requests', request.id)}>See progress</a>
        </div>
      )}
      {children}
    </article>
  );
}
