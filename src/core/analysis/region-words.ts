import type { Expression } from '../condition/ast.ts';
import { printCondition, printName } from '../condition/print.ts';
import type { Message } from '../messages/message.ts';
import { fieldLabel } from '../model/field.ts';
import { isBlank } from '../model/form.ts';
import { FAULT, type Term } from './atoms.ts';
import { say } from './messages.ts';
import { dateOf } from './ranges.ts';
import type { Bound, Constraint } from './types.ts';
import type { Cell, Variable } from './variables.ts';

type Word = string | number | Message;
type Span = NonNullable<Constraint['ranges']>[number];
/** Gives a person's name for their id. */
export type Namer = (id: string) => string;

function either(words: Word[]): Word {
  if (words.length < 2) return words[0] ?? '';
  const half = words.length >> 1;
  return say('analysis.or', {
    first: either(words.slice(0, half)),
    second: either(words.slice(half)),
  });
}

/** Runs of neighbouring cells. An end that the form's own bounds set is left out. */
function spansOf({ cells, scale }: Variable, marks: readonly boolean[]): Span[] {
  const spans: Span[] = [];
  const bound = (value: number, isOpen: boolean) => ({
    value: scale === 'date' ? dateOf(value) : value,
    isIncluded: !isOpen,
  });
  cells.forEach(({ range }, cell) => {
    if (!range || !marks[cell]) return;
    const isAlone =
      range.low === range.high && !marks[cell - 1] && !(marks[cell + 1] && cells[cell + 1]!.range);
    if (!marks[cell - 1])
      spans.push(cell > 0 || isAlone ? { from: bound(range.low, range.isOpen) } : {});
    if (isAlone || (cells[cell + 1]?.range && !marks[cell + 1]))
      spans.at(-1)!.to = bound(range.high, range.isOpen);
  });
  return spans;
}

const fromKey = ({ isIncluded }: Bound) => (isIncluded ? 'at-least' : 'above');
const toKey = ({ isIncluded }: Bound) => (isIncluded ? 'up-to' : 'below');

function spanWords({ from, to }: Span): Message {
  if (from && to) {
    return from.value === to.value
      ? say('analysis.exactly', { value: from.value })
      : say(`analysis.${fromKey(from)}-${toKey(to)}`, { from: from.value, to: to.value });
  }
  if (from) return say(`analysis.${fromKey(from)}`, { value: from.value });
  return to ? say(`analysis.${toKey(to)}`, { value: to.value }) : say('analysis.filled');
}

function applicantPart(node: Expression): Message | undefined {
  const isOfApplicant =
    node.kind === 'member' && node.object.kind === 'name' && node.object.name === 'applicant';
  return isOfApplicant ? say(`analysis.applicant.${node.name as 'id'}`) : undefined;
}

/** A term as it is written, with labels for keys. */
function termText({ expression, slots }: Term): string {
  const labels = new Map(
    slots.map(({ key, fields }) => [key, fields[0] ? fieldLabel(fields[0]) : key]),
  );
  const relabel = (_key: string, part: Expression) =>
    part?.kind === 'name' ? { ...part, name: `${labels.get(part.name)} ` } : part;
  let text = printCondition(JSON.parse(JSON.stringify(expression, relabel)) as Expression);
  for (const label of labels.values()) text = text.replaceAll(printName(`${label} `), () => label);
  return text;
}

const about = (subject: Word, state: Word) =>
  say('analysis.pair', { first: subject, second: state });

function testConstraint(term: Term, holds: boolean): Constraint {
  const { expression } = term;
  const isMembership = expression.kind === 'compare' && expression.operator === 'in';
  const owner = isMembership && applicantPart(expression.right);
  const words =
    owner && expression.left.kind === 'literal'
      ? about(
          owner,
          say(holds ? 'analysis.including' : 'analysis.excluding', {
            option: String(expression.left.value),
          }),
        )
      : say(holds ? 'analysis.holds' : 'analysis.fails', { condition: termText(term) });
  return { condition: printCondition(expression), holds, words };
}

/** What a box asks of one variable, as data and in words. */
export function constraintOn(
  variable: Variable,
  marks: readonly boolean[],
  nameOf: Namer,
): Constraint {
  const { cells, scale, member, term, slots } = variable;
  const inside = cells.filter((_cell, index) => marks[index]);
  const [{ value: only }] = inside as [Cell];
  if (term && inside.length === 1 && typeof only === 'boolean') return testConstraint(term, only);
  const field = slots[0]!.fields[0];
  const subject = term ? (applicantPart(term.expression) ?? termText(term)) : fieldLabel(field!);
  const place = term ? { condition: printCondition(term.expression) } : { fieldKey: field!.key };
  if (member !== undefined) {
    const words = about(
      subject,
      say(only ? 'analysis.including' : 'analysis.excluding', { option: member }),
    );
    return { ...place, option: member, holds: only as boolean, words };
  }

  const namesPeople = term ? place.condition === 'applicant.id' : field!.type === 'user';
  const isNamed = ({ range, isRest, value }: Cell) => !range && !isRest && value !== FAULT;
  const listed = (some: Cell[]) =>
    either(
      some.map(({ value }) =>
        typeof value === 'boolean'
          ? say(value ? 'analysis.yes' : 'analysis.no')
          : namesPeople
            ? nameOf(value as string)
            : (value as string),
      ),
    );
  const [named, excepted] = [true, false].map((side) =>
    cells.filter((cell, index) => marks[index] === side && isNamed(cell)),
  ) as [Cell[], Cell[]];
  const isFilled = ({ value }: Cell) => !isBlank(value);
  const ranges = spansOf(variable, marks);
  const states: Word[] = ranges.flatMap((span) => {
    if (scale !== 'length') return spanWords(span);
    if (span.to?.value === 0) return say('analysis.empty');
    const isAnyLength = !span.to && Number(span.from?.value ?? 1) <= 1;
    if (isAnyLength && inside.some(({ isRest }) => isRest)) return [];
    return isAnyLength
      ? say('analysis.filled')
      : say('analysis.length', { range: spanWords(span) });
  });
  const hasRest = inside.some(({ isRest }) => isRest);
  const barred = excepted.filter(isFilled);
  const takesBlank = !named.every(isFilled);
  if (hasRest && barred[0]) {
    const key = takesBlank || excepted.every(isFilled) ? 'analysis.is-not' : 'analysis.filled-not';
    const state = say(key, { values: listed(barred) });
    states.splice(0, states.length, states[0] ? about(either(states), state) : state);
  } else if (hasRest && !states[0]) states.push(say('analysis.filled'));
  else if (named.some(isFilled))
    states.push(say('analysis.is', { values: listed(named.filter(isFilled)) }));
  if (takesBlank && !(hasRest && barred[0])) states.push(say('analysis.empty'));
  if (inside.some(({ value }) => value === FAULT)) states.push(say('analysis.faulty'));
  return {
    ...place,
    ...(ranges[0] && { [scale === 'length' ? 'lengths' : 'ranges']: ranges }),
    ...(named[0] && { values: named.map(({ value }) => value) }),
    ...(hasRest && { except: excepted.map(({ value }) => value) }),
    words: about(subject, either(states)),
  };
}
