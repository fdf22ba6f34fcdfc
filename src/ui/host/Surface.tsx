import { useCallback, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { checkedDirectory } from '../../core/model/check-directory.ts';
import { LocaleContext, useLocale } from '../locales/locale.ts';
import { createNameCache, NameContext } from '../people/names.ts';
import { HostContext, type HostProps } from './host.ts';
import { keepFocus } from './keep-focus.ts';
import { useStableJson } from './use-stable.ts';

interface SurfaceProps {
  host: HostProps;
  /** The component's own classes. `afd-fill` makes it fill its parent and respond to that size. */
  kind: string;
  children: ReactNode;
}

/** The outermost element of every public component: theme, language, directory and live region. */
export function Surface({ host, kind, children }: SurfaceProps) {
  const { directory: given, approverKinds, renderField, theme = 'light' } = host;
  const directory = useMemo(() => given && checkedDirectory(given), [given]);
  // Many admin consoles spell it zh_CN, which Intl refuses.
  const locale = host.locale?.replaceAll('_', '-') || 'en';
  const flows = useStableJson(host.flows);
  const { formatter, loading } = useLocale(locale, host.messages);
  const [root, setRoot] = useState<HTMLElement | null>(null);
  useEffect(() => (root ? keepFocus(root) : undefined), [root]);
  const region = useRef<HTMLDivElement>(null);
  const announce = useCallback((text: string) => region.current?.replaceChildren(text), []);
  const names = useMemo(() => createNameCache(directory), [directory]);
  const context = useMemo(
    () => ({ directory, flows, approverKinds, renderField, theme, root, announce }),
    [directory, flows, approverKinds, renderField, theme, root, announce],
  );
  return (
    <div
      ref={setRoot}
      className={`afd ${kind} ${host.className ?? ''}`}
      style={host.style}
      data-afd-theme={theme}
      lang={locale}
      aria-busy={loading}
    >
      <LocaleContext.Provider value={formatter}>
        <HostContext.Provider value={context}>
          <NameContext.Provider value={names}>{children}</NameContext.Provider>
        </HostContext.Provider>
      </LocaleContext.Provider>
      <div ref={region} className="afd-visually-hidden" aria-live="polite" aria-atomic />
    </div>
  );
}
