import { parseDraft } from '../../core/condition/gaps.ts';
import { isDefaultCondition } from '../../core/condition/keywords.ts';
import type { Formatter } from '../../core/messages/message.ts';
import type { Field } from '../../core/model/field.ts';
import { phrase, testWords, type NameLookup } from './phrases.ts';

export type { NameLookup };

/** A condition as people say it: "Amount > 5,000 and Kind is Travel". Unparsable text comes back as it is. */
export function conditionWords(
  text: string,
  fields: readonly Field[] | undefined,
  formatter: Formatter,
  nameOf?: NameLookup,
): string {
  const voice = { fields: fields ?? [], formatter, nameOf };
  if (isDefaultCondition(text)) return phrase(voice, 'words.otherwise');
  const expression = parseDraft(text);
  return expression ? testWords(expression, true, voice) : text;
}
