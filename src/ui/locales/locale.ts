import { createContext, useContext, useEffect, useMemo, useState } from 'react';
import {
  createFormatter,
  type Catalogue,
  type Formatter,
  type MessageKey,
  type MessageParams,
} from '../../core/messages/message.ts';
import { useStableJson } from '../host/use-stable.ts';

export const LocaleContext = createContext<Formatter>(createFormatter('en'));

const NO_MESSAGES: Catalogue = {};
let chinese: Catalogue | undefined;

const isChinese = (locale: string) => /^zh\b/i.test(locale);

/** The built-in translation for a locale, which is empty for English and for unknown languages. */
export async function loadMessages(locale: string): Promise<Catalogue> {
  if (!isChinese(locale)) return NO_MESSAGES;
  return (chinese ??= (await import('./zh-CN/catalogue.ts')).chinese);
}

/** The formatter for a locale with the host's overrides, and whether its translation is on the way. */
export function useLocale(locale: string, messages: Catalogue | undefined) {
  const overrides = useStableJson(messages);
  const [fetched, setFetched] = useState<Catalogue>();
  const builtIn = isChinese(locale) ? (fetched ?? chinese) : NO_MESSAGES;
  useEffect(() => {
    // English is better than a blank box when the translation cannot be fetched.
    if (!builtIn) loadMessages(locale).then(setFetched, () => setFetched(NO_MESSAGES));
  }, [builtIn, locale]);
  const formatter = useMemo(
    () => createFormatter(locale, { ...builtIn, ...overrides }),
    [locale, builtIn, overrides],
  );
  return { formatter, loading: !builtIn };
}

/** Translates core messages (`translate`) and shows titles, numbers and lists (`show`). */
export function useFormatter(): Formatter {
  return useContext(LocaleContext);
}

export type Translate<C> = (key: MessageKey<C>, params?: MessageParams) => string;

/** The `t` function for code outside components. */
export function textOf<C extends Catalogue>(english: C, formatter: Formatter): Translate<C> {
  return (key, params) =>
    formatter.fill(formatter.translation, key, params) ??
    formatter.fill(english, key, params) ??
    key;
}

/** The `t` function of one feature, given its English catalogue. */
export function useText<C extends Catalogue>(english: C): Translate<C> {
  const formatter = useFormatter();
  return useMemo(() => textOf(english, formatter), [english, formatter]);
}
