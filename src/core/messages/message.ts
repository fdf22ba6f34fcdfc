/** What fills a `{placeholder}`: user text, a number, another message, or a list of those. */
export type MessageParam = string | number | Message | readonly (string | number | Message)[];
export type MessageParams = Readonly<Record<string, MessageParam>>;

/** A sentence in English, with the key and values that let a catalogue say it in another language. */
export interface Message {
  message: string;
  messageKey: string;
  params?: MessageParams;
}

/**
 * Templates by message key. With a numeric `count` parameter, a key followed by the language's
 * plural category (`problems.count_one`) wins over the bare key.
 */
export type Catalogue = Readonly<Record<string, string>>;

/** The keys that code asks a catalogue for: all but the plural variants. */
export type MessageKey<C> = Exclude<keyof C & string, `${string}_one`>;

/** A complete translation of an English catalogue. */
export type Translation<C> = Record<MessageKey<C>, string>;

/** Turns templates and messages into the text of one language. */
export interface Formatter {
  locale: string;
  translation: Catalogue;
  /** The template for `key` filled in, or undefined when `catalogue` has none. */
  fill(this: void, catalogue: Catalogue, key: string, params?: MessageParams): string | undefined;
  /** The message in this language, or in English where the translation lacks its key. */
  translate(this: void, message: Message): string;
  /** A number, list or message as it would read inside a sentence. */
  show(this: void, value: MessageParam): string;
}

// The first Intl object loads locale data, a tenth of the time that the designer takes to open.
// Whole numbers in English and lists of one do without it.
function onFirstUse<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}

const THOUSANDS = /\B(?=(\d{3})+$)/g;

export function createFormatter(locale: string, translation: Catalogue = {}): Formatter {
  const numbers = onFirstUse(() => new Intl.NumberFormat(locale, { maximumFractionDigits: 20 }));
  const lists = onFirstUse(() => new Intl.ListFormat(locale));
  const plurals = onFirstUse(() => new Intl.PluralRules(locale));

  function show(value: MessageParam): string {
    if (typeof value === 'string') return value;
    if (typeof value === 'number') {
      const isPlain = locale === 'en' && Number.isSafeInteger(value);
      return isPlain ? String(value).replace(THOUSANDS, ',') : numbers().format(value);
    }
    if ('messageKey' in value) return translate(value);
    return value.length === 1 ? show(value[0]!) : lists().format(value.map(show));
  }

  function fill(catalogue: Catalogue, key: string, params?: MessageParams) {
    const count = params?.count;
    const plural =
      typeof count === 'number' ? catalogue[`${key}_${plurals().select(count)}`] : undefined;
    return (plural ?? catalogue[key])?.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
      const value = params?.[name];
      return value === undefined ? placeholder : show(value);
    });
  }

  function translate(message: Message): string {
    return fill(translation, message.messageKey, message.params) ?? message.message;
  }

  return { locale, translation, fill, translate, show };
}

const english = createFormatter('en');

/** Gives the function with which one area of the code says its messages. */
export function speaker<C extends Catalogue>(catalogue: C) {
  return (messageKey: MessageKey<C>, params?: MessageParams): Message => {
    const message = english.fill(catalogue, messageKey, params) ?? messageKey;
    return params ? { message, messageKey, params } : { message, messageKey };
  };
}
