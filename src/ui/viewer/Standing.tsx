import { Notice } from '../controls/status.tsx';
import { useText } from '../locales/locale.ts';
import type { Chronicle } from '../timeline/chronicle.ts';
import { lineAt, STATUS_TONES } from '../timeline/lines.ts';
import { timelineMessages } from '../timeline/messages.ts';

/** How a request ended, and why. It draws nothing while the request is open. */
export function Outcome({ chronicle }: { chronicle: Chronicle }) {
  const last = chronicle.history.at(-1);
  if (last?.type !== 'ended') return null;
  const { text, details = [] } = lineAt(chronicle, chronicle.history.length - 1);
  return (
    <Notice tone={STATUS_TONES[last.status]}>
      <strong>{text}</strong>
      {details.map((detail) => (
        <p key={detail}>{detail}</p>
      ))}
    </Notice>
  );
}

export function StatusBadge({ chronicle }: { chronicle: Chronicle }) {
  const t = useText(timelineMessages);
  const last = chronicle.history.at(-1);
  const status = last?.type === 'ended' ? last.status : 'PENDING';
  return (
    <span className="afd-badge" data-tone={STATUS_TONES[status]}>
      {t(`status.${status}`)}
    </span>
  );
}
