import { useText } from '../locales/locale.ts';
import { publishMessages } from '../publish/messages.ts';
import { useDesigner } from '../store/designer-store.ts';

/** The count on the Test tab, which tells of a broken scenario while the user is still editing. */
export function FailedScenarios() {
  const t = useText(publishMessages);
  const count = useDesigner((state) => state.failedScenarios);
  if (!count) return null;
  return (
    <span className="afd-badge afd-failed-scenarios" data-tone="error">
      {count}{' '}
      <span className="afd-visually-hidden">{t('publish.failed-scenarios', { count })}</span>
    </span>
  );
}
