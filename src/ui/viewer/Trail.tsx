import { ChevronRight } from 'lucide-react';
import { useText } from '../locales/locale.ts';
import { viewerMessages } from './messages.ts';

interface TrailProps {
  /** The main flow, then each subprocess step down to the one shown. */
  titles: readonly string[];
  onLeave(this: void, depth: number): void;
}

/** The way back out of a subprocess. */
export function Trail({ titles, onLeave }: TrailProps) {
  const t = useText(viewerMessages);
  return (
    <nav className="afd-trail" aria-label={t('viewer.trail')}>
      <ol>
        {titles.map((title, depth) => (
          <li key={depth}>
            {depth > 0 && <ChevronRight aria-hidden />}
            {depth < titles.length - 1 ? (
              <button type="button" onClick={() => onLeave(depth)}>
                {title}
              </button>
            ) : (
              <strong aria-current="location">{title}</strong>
            )}
          </li>
        ))}
      </ol>
    </nav>
  );
}
