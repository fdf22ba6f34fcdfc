import type { InstanceStatus } from 'approval-flow-designer/core';
import { useData } from '../data/store.ts';
import { flowName } from '../data/versions.ts';
import { flowOf, newestFirst, stepOf, submittedAt, timeWords } from '../requests/describe.ts';
import { nameOf, openTasks } from '../requests/people.ts';
import { addressOf } from '../shell/address.ts';
import { Empty } from '../shell/Empty.tsx';

const STATUSES: Record<InstanceStatus, { label: string; tone?: string }> = {
  PENDING: { label: 'In progress', tone: 'info' },
  APPROVED: { label: 'Approved', tone: 'success' },
  REJECTED: { label: 'Rejected', tone: 'error' },
  WITHDRAWN: { label: 'Withdrawn' },
};

export function RequestsPage() {
  const { requests, versions } = useData();
  if (requests.length === 0)
    return (
      <Empty title="No requests yet">
        <a href={addressOf('submit')}>Start a request</a>
      </Empty>
    );
  return (
    <div className="page">
      <div>
        <h1>Requests</h1>
        <p className="muted">Each finishes on the version that it started on.</p>
      </div>
      <div className="card scrolls">
        <table className="table">
          <thead>
            <tr>
              <th>Request</th>
              <th>Applicant</th>
              <th>Submitted</th>
              <th>Status</th>
              <th>Waiting for</th>
            </tr>
          </thead>
          <tbody>
            {newestFirst(requests).map((request) => (
              <tr key={request.id}>
                <th scope="row">
                  <a href={addressOf('requests', request.id)}>
                    {flowName(flowOf(request, versions))}
                  </a>{' '}
                  <span className="badge">v{request.version}</span>
                </th>
                <td>{nameOf(request.applicant)}</td>
                <td className="muted">{timeWords(submittedAt(request))}</td>
                <td>
                  <span className="badge" data-tone={STATUSES[request.status].tone}>
                    {STATUSES[request.status].label}
                  </span>
                </td>
                <td>
                  {[
                    ...openTasks(request).map(({ assignee }) => nameOf(assignee)),
                    ...request.waits.map((wait) => stepOf(request, wait, versions).title),
                  ].join(', ')}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
