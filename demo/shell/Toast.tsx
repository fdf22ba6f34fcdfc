import { X } from 'lucide-react';
import { useEffect } from 'react';
import { useData } from '../data/store.ts';

const dismiss = () => useData.setState({ notice: undefined });

/** An error stays until it is dismissed or the user tries something else. */
export function Toast() {
  const notice = useData((data) => data.notice);
  useEffect(() => {
    if (!notice || notice.tone === 'error') return undefined;
    const timer = setTimeout(dismiss, 5000);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <section aria-live="polite" aria-label="Outcome">
      {notice && (
        <div className="toast row" data-tone={notice.tone}>
          {notice.text}
          <button type="button" className="button quiet" aria-label="Dismiss" onClick={dismiss}>
            <X size={14} />
          </button>
        </div>
      )}
    </section>
  );
}
