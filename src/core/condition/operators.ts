/** How tightly each level binds. The figures are expr-lang's. */
export const BINDING = {
  or: 10,
  and: 15,
  compare: 20,
  sum: 30,
  not: 50,
  product: 60,
  negate: 90,
  coalesce: 500,
} as const;

const INFIX = new Map<string, number>([
  ['||', 10],
  ['or', 10],
  ['&&', 15],
  ['and', 15],
  ['==', 20],
  ['!=', 20],
  ['<', 20],
  ['<=', 20],
  ['>', 20],
  ['>=', 20],
  ['not', 20],
  ['in', 20],
  ['contains', 20],
  ['startsWith', 20],
  ['endsWith', 20],
  ['+', 30],
  ['-', 30],
  ['*', 60],
  ['/', 60],
  ['%', 60],
  ['??', 500],
]);

/** The binding of an operator that stands between two values, and -1 for any other token. */
export function infixBinding(text: string): number {
  return INFIX.get(text) ?? -1;
}

export function isOrderOperator(text: string): boolean {
  return text === '<' || text === '<=' || text === '>' || text === '>=';
}
