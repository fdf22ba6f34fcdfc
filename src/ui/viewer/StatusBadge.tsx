import { useText } from '../locales/locale.ts';
import type { Chronicle } from '../timeline/chronicle.ts';
import { STATUS_TONES } from '../timeline/lines.ts';
import { timelineMessages } from '../timeline/messages.ts';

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
