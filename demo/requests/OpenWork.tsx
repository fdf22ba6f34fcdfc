import type { Instance } from 'approval-flow-designer/core';
import { usePreferences } from '../shell/preferences.ts';
import { nameOf, openTasks } from './people.ts';
import { TaskCard } from './TaskCard.tsx';
import { WaitCard } from './WaitCard.tsx';

/** What `user` can do for a request now. */
export function OpenWork({ request, user }: { request: Instance; user: string }) {
  return (
    <>
      {openTasks(request)
        .filter(({ assignee }) => assignee === user)
        .map((task) => (
          <TaskCard key={task.id} request={request} task={task} />
        ))}
      {request.waits.map((wait) => (
        <WaitCard key={wait.id} request={request} wait={wait} />
      ))}
    </>
  );
}

/** Signs in as one of the other people for whom these requests are waiting. */
export function OtherAssignees({ requests, user }: { requests: Instance[]; user: string }) {
  const others = new Set(requests.flatMap(openTasks).map(({ assignee }) => assignee));
  others.delete(user);
  if (others.size === 0) return null;
  return (
    <div className="row">
      {[...others].map((id) => (
        <button
          key={id}
          type="button"
          className="button"
          onClick={() => usePreferences.setState({ user: id })}
        >
          Act as {nameOf(id)}
        </button>
      ))}
    </div>
  );
}
