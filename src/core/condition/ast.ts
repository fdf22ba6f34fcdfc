/** A stretch of a condition's text in UTF-16 offsets, `end` excluded. */
export interface Span {
  start: number;
  end: number;
}

export type Literal = string | number | boolean | null;
export type OrderOperator = '<' | '<=' | '>' | '>=';
export type TextOperator = 'contains' | 'startsWith' | 'endsWith';
export type CompareOperator = '==' | '!=' | OrderOperator | 'in' | TextOperator;
export type ArithmeticOperator = '+' | '-' | '*' | '/' | '%';
/** Functions whose second argument is evaluated once for each row of the first. */
export type RowFunction = 'any' | 'all' | 'none' | 'count' | 'sum';
export type ValueFunction =
  'len' | 'abs' | 'min' | 'max' | 'round' | 'lower' | 'upper' | 'trim' | 'date' | 'duration';
export type FunctionName = RowFunction | ValueFunction;

/** A run such as `a || b || c` is one node, so a long condition is wide and never deep. */
export type Operands = [Expression, ...Expression[]];

interface Shapes {
  /** `-2` is a literal, and `nil` is null. */
  literal: { value: Literal };
  /** A form key or `applicant`; also `$env["any key"]`. */
  name: { name: string };
  /** The current row of the nearest row function: `#`, also implied in `.price`. */
  row: object;
  /** `optional` is set from a `?.` to the end of its chain. */
  member: { object: Expression; name: string; optional: boolean };
  list: { items: Expression[] };
  /** `a not in b` is `not` around `in`, and likewise for the text operators. */
  not: { operand: Expression };
  negate: { operand: Expression };
  /** `1 < n <= 5` is `and` over two comparisons that share the node `n`. */
  and: { operands: Operands };
  or: { operands: Operands };
  compare: { operator: CompareOperator; left: Expression; right: Expression };
  /** Applied left to right: `operators[i]` stands before `operands[i + 1]`. All bind equally. */
  arithmetic: { operands: Operands; operators: ArithmeticOperator[] };
  coalesce: { operands: Operands };
  conditional: { test: Expression; whenTrue: Expression; whenFalse: Expression };
  call: { name: ValueFunction; operands: Operands };
  /** `count(list)` and `sum(list)` have a bare `row` as their body. */
  rows: { name: RowFunction; list: Expression; body: Expression };
}

export type ExpressionKind = keyof Shapes;
/** The span of a node leaves out the parentheses around the node itself. */
export type ExpressionOf<Kind extends ExpressionKind> = {
  [Each in Kind]: { kind: Each } & Shapes[Each] & Span;
}[Kind];
/** A parsed condition: plain data. */
export type Expression = ExpressionOf<ExpressionKind>;

/** One function for each kind of node; leaving one out fails to compile. */
export type ExpressionTable<Result, Context = void> = {
  [Kind in ExpressionKind]: (node: ExpressionOf<Kind>, context: Context) => Result;
};

/** Calls the table's entry for the node. */
export function dispatch<Result, Context, Kind extends ExpressionKind>(
  table: ExpressionTable<Result, Context>,
  node: ExpressionOf<Kind>,
  context: Context,
): Result {
  return table[node.kind as Kind](node, context);
}

/** A node's direct parts, in the order in which they are written. */
export function children(node: Expression): readonly Expression[] {
  if ('operands' in node) return node.operands;
  if ('left' in node) return [node.left, node.right];
  if ('operand' in node) return [node.operand];
  if ('object' in node) return [node.object];
  if ('body' in node) return [node.list, node.body];
  if ('test' in node) return [node.test, node.whenTrue, node.whenFalse];
  return 'items' in node ? node.items : [];
}

/** The names that a condition reads, each once: form keys, and `applicant` if it is used. */
export function namesRead(node: Expression, names = new Set<string>()): Set<string> {
  if (node.kind === 'name') names.add(node.name);
  for (const child of children(node)) namesRead(child, names);
  return names;
}
