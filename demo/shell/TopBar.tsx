import { Moon, Sun } from 'lucide-react';
import { useData } from '../data/store.ts';
import icon from '../icon.svg';
import { activeUsers, hasTaskFor } from '../requests/people.ts';
import { addressOf, type Page } from './address.ts';
import { usePreferences } from './preferences.ts';

const SECTIONS: { label: string; pages: [Page, ...Page[]] }[] = [
  { label: 'Flows', pages: ['flows', 'design', 'versions'] },
  { label: 'New request', pages: ['submit'] },
  { label: 'Inbox', pages: ['inbox'] },
  { label: 'Requests', pages: ['requests'] },
];

export function TopBar({ page }: { page: string }) {
  const { user, theme, locale } = usePreferences();
  const requests = useData((data) => data.requests);
  const waitingFor = (id: string) => requests.filter((request) => hasTaskFor(request, id)).length;
  const other = theme === 'dark' ? 'light' : 'dark';
  return (
    <header className="top-bar">
      <span className="brand">
        <img src={icon} alt="" width={22} height={22} />
        Approvals
      </span>
      <nav aria-label="Console">
        {SECTIONS.map(({ label, pages }) => (
          <a
            key={label}
            href={addressOf(pages[0])}
            aria-current={pages.includes(page as Page) ? 'page' : undefined}
          >
            {label}
            {pages[0] === 'inbox' && waitingFor(user) > 0 && (
              <span className="count">{waitingFor(user)}</span>
            )}
          </a>
        ))}
      </nav>
      <div className="row">
        <label className="row muted">
          Acting as
          <select
            className="input"
            value={user}
            onChange={(event) => usePreferences.setState({ user: event.target.value })}
          >
            {activeUsers.map(({ id, name }) => (
              <option key={id} value={id}>
                {waitingFor(id) > 0 ? `${name} (${waitingFor(id)})` : name}
              </option>
            ))}
          </select>
        </label>
        <select
          className="input"
          aria-label="Language of the components"
          value={locale}
          onChange={(event) => usePreferences.setState({ locale: event.target.value })}
        >
          <option value="en">English</option>
          <option value="zh-CN">简体中文</option>
        </select>
        <button
          type="button"
          className="button quiet"
          aria-label={`Switch to the ${other} theme`}
          onClick={() => usePreferences.setState({ theme: other })}
        >
          {other === 'dark' ? <Moon size={16} /> : <Sun size={16} />}
        </button>
      </div>
    </header>
  );
}
