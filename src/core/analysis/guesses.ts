import type { Field, FieldType, FormValues } from '../model/field.ts';
import { blankValue } from '../model/form.ts';
import { descendants, type Term } from './atoms.ts';
import { dateOf, dayOf } from './ranges.ts';
import { filledValue, repeated, sampleRow, textOf, USUAL_DATE } from './sample-values.ts';

/** A fixed sequence of choices, so that the same flow always gets the same examples. */
export function createDice() {
  let state = 1;
  const below = (count: number) => (state = (state * 48_271) % 2_147_483_647) % count;
  return { below, pick: <Item>(items: readonly Item[]) => items[below(items.length)]! };
}

export type Dice = ReturnType<typeof createDice>;

/** What guesses are made from: the constants and member names in some terms. */
export interface Hints extends Dice {
  numbers: number[];
  texts: string[];
  names: string[];
  people: string[];
}

export function hintsFrom(terms: readonly Term[], dice: Dice, people: string[]): Hints {
  const nodes = terms.flatMap(({ uses }) => uses.flatMap(descendants));
  const literals = [...new Set(nodes.map((node) => (node.kind === 'literal' ? node.value : null)))];
  const numbers = literals.filter((value) => typeof value === 'number');
  return {
    ...dice,
    numbers: [0, 1, 2, 3, 10, -1, ...numbers.flatMap((value) => [value, value + 1, value - 1])],
    texts: ['x', ...literals.filter((value) => typeof value === 'string')],
    names: nodes.flatMap((node) => (node.kind === 'member' ? node.name : [])),
    people,
  };
}

const countFrom = ({ pick, numbers }: Hints) => Math.min(Math.abs(Math.round(pick(numbers))), 300);

function text(_field: Field, _value: unknown, hints: Hints): string {
  const { pick, texts } = hints;
  const [first, second] = [pick(texts), pick(texts)];
  return pick([
    first,
    first,
    first + second,
    first + pick(texts) + second,
    textOf(countFrom(hints)),
  ]);
}

function json(hints: Hints, depth = 0): unknown {
  const { pick, below, names, numbers, texts } = hints;
  if (names.length === 0 || below(3) < depth) {
    return pick([pick(numbers), pick(texts), below(2) === 0, [], [pick(texts)]]);
  }
  return Object.fromEntries(names.slice(0, 8).map((name) => [name, json(hints, depth + 2)]));
}

const GUESSES: { [Type in FieldType]: (field: Field, value: unknown, hints: Hints) => unknown } = {
  text,
  textarea: text,
  number: ({ min, max }, _value, { pick, numbers }) =>
    pick([pick(numbers), pick(numbers), pick(numbers) * pick(numbers), min ?? 0, max ?? 1]),
  boolean: (_field, value) => !value,
  date({ min, max }, _value, hints) {
    const { pick, texts } = hints;
    const day = dayOf(String(pick([pick(texts), min, max]))) || dayOf(USUAL_DATE);
    return dateOf(day + pick([-1, 0, 1]) * countFrom(hints));
  },
  select: ({ options }, _value, { pick }) => pick(options!),
  multiselect({ options }, value, { pick, texts }) {
    const [chosen, option] = [value as string[], pick([pick(options!), pick(texts)])];
    return chosen.includes(option) ? chosen.filter((each) => each !== option) : [...chosen, option];
  },
  user: (_field, _value, { pick, people, texts }) => pick([pick(people), pick(texts)]),
  list(field, value, hints) {
    const { pick, below, people } = hints;
    const rows = value as FormValues[];
    const fresh = sampleRow(field, people[0]!);
    if (rows.length === 0 || below(4) === 0) {
      return pick([[...rows, fresh], rows.slice(1), repeated(rows[0] ?? fresh, countFrom(hints))]);
    }
    const [index, column] = [below(rows.length), pick(field.fields!)];
    const row = rows[index]!;
    return rows.with(index, { ...row, [column.key]: guess(column, row[column.key], hints) });
  },
  custom: (_field, _value, hints) => json(hints),
};

/** Another value for a field. It need not be valid. */
export function guess(field: Field, value: unknown, hints: Hints): unknown {
  const roll = hints.below(12);
  if (roll < 2) return roll ? filledValue(field, hints.people[0]!) : blankValue(field);
  return GUESSES[field.type](field, value, hints);
}

/** A number or date inside a value, and the value with it set to something else. */
export interface Knob {
  position: number;
  turn(position: number): unknown;
}

export function knobOf(field: Field, value: unknown, dice: Dice): Knob | undefined {
  if (field.type === 'number') return { position: (value ?? 0) as number, turn: (to) => to };
  if (field.type === 'date') {
    const turn = (to: number) => (Math.abs(to) < 700_000 ? dateOf(Math.round(to)) : null);
    return { position: dayOf((value ?? USUAL_DATE) as string), turn };
  }
  const rows = field.type === 'list' ? (value as FormValues[]) : [];
  if (rows.length === 0) return undefined;
  const [index, column] = [dice.below(rows.length), dice.pick(field.fields!)];
  const row = rows[index]!;
  const inner = knobOf(column, row[column.key], dice);
  const turn = (to: number) => rows.with(index, { ...row, [column.key]: inner!.turn(to) });
  return inner && { position: inner.position, turn };
}
