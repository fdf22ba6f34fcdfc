import { useData } from '../data/store.ts';
import { newestFirst } from '../requests/describe.ts';
import { OpenWork, OtherAssignees } from '../requests/OpenWork.tsx';
import { hasTaskFor, nameOf } from '../requests/people.ts';
import { addressOf } from '../shell/address.ts';
import { Empty } from '../shell/Empty.tsx';
import { usePreferences } from '../shell/preferences.ts';

export function InboxPage() {
  const user = usePreferences((preferences) => preferences.user);
  const requests = useData((data) => data.requests);
  const open = requests.filter((request) => hasTaskFor(request, user) || request.waits.length > 0);
  return (
    <div className="page narrow">
      <div>
        <h1>Inbox</h1>
        <p className="muted">Waiting for {nameOf(user)}</p>
      </div>
      {newestFirst(open).map((request) => (
        <OpenWork key={request.id} request={request} user={user} />
      ))}
      {open.length === 0 && (
        <Empty title="Nothing is waiting for you">
          <p>
            <a href={addressOf('submit')}>Start a request</a>, or act as someone else.
          </p>
          <OtherAssignees requests={requests} user={user} />
        </Empty>
      )}
    </div>
  );
}
