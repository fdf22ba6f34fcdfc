import { LIMITS } from '../messages/limits.ts';
import type { Message } from '../messages/message.ts';
import type { Result } from '../messages/result.ts';
import { children } from './ast.ts';
import type {
  ArithmeticOperator,
  CompareOperator,
  Expression,
  Literal,
  Operands,
  RowFunction,
  Span,
  ValueFunction,
} from './ast.ts';
import { caught, fail } from './fault.ts';
import { habit } from './habits.ts';
import { FOREIGN_VALUES, GAP, RESERVED_NAMES } from './keywords.ts';
import { say } from './messages.ts';
import { BINDING, infixBinding, isOrderOperator } from './operators.ts';
import { ROW_FUNCTIONS, VALUE_FUNCTIONS } from './signatures.ts';
import { isClosedString, stringValue, tokenize, type Token } from './tokenize.ts';

/** One level of brackets can hold several levels of operators. */
const MOST_HEIGHT = 800;

const tooDeep = () => say('condition.too-deep', { limit: LIMITS.conditionDepth });

function refuse(problem: Message, span: Span): never {
  return fail(say('condition.at', { position: span.start + 1, problem }), span);
}

function readString(token: Token): string {
  return (
    stringValue(token.text) ??
    refuse(
      isClosedString(token.text)
        ? say('condition.write', { right: '\\\\', wrong: '\\' })
        : say('condition.needs', { expected: token.text.charAt(0) }),
      token,
    )
  );
}

function parseTokens(source: string, tokens: Token[]): Expression {
  let index = 0;
  let token = tokens[0] as Token;
  /** Where the last token that was taken ends. */
  let end = 0;
  let depth = 0;
  let calls = 0;
  let rowDepth = 0;
  /** Tokens that later passes will visit: the middle of `1 < n < 5` counts twice. */
  let work = 0;

  function take(): Token {
    const taken = token;
    end = token.end;
    work++;
    token = tokens[++index] ?? token;
    return taken;
  }

  const accept = (text: string) => token.text === text && take();

  /** Refuses the current token, which stands where a value has just ended. */
  function stray(expected = ''): never {
    const { kind, text: found } = token;
    const number = /[\d,.]*\d,\d[\d,.]*/y;
    number.lastIndex = tokens[index - 1]?.start ?? 0;
    const grouped = found === ',' && number.exec(source)?.[0];
    if (grouped) refuse(say('condition.bad-number', { found: grouped }), token);
    const problem =
      kind === 'end'
        ? say('condition.needs', { expected })
        : say(kind === 'symbol' ? 'condition.unexpected' : 'condition.needs-operator', { found });
    return refuse(habit(token) ?? problem, token);
  }

  const expect = (text: string) => accept(text) || stray(text);

  function nested(binding = 0, bracketed = true): Expression {
    // `!(` is one level to the reader, so it is one level here.
    const step = bracketed || token.text !== '(' ? 1 : 0;
    depth += step;
    if (depth > LIMITS.conditionDepth || ++calls > MOST_HEIGHT) refuse(tooDeep(), token);
    const node = expression(binding);
    depth -= step;
    calls--;
    return node;
  }

  function sequence(close: string, item: (position: number) => Expression): Expression[] {
    const items: Expression[] = [];
    while (token.text !== close) {
      items.push(item(items.length));
      // In a list, 5,000 would otherwise pass as the two numbers 5 and 0.
      if (token.text === ',' && /^\d,0\d\d/.test(source.slice(end - 1, end + 4))) stray();
      if (!accept(',')) break;
    }
    expect(close);
    return items;
  }

  function rowBody(): Expression {
    rowDepth++;
    const braced = accept('{');
    const body = nested();
    if (braced) expect('}');
    rowDepth--;
    return body;
  }

  function call(callee: Token): Expression {
    const { text: name, start } = callee;
    const overRows = Object.hasOwn(ROW_FUNCTIONS, name);
    if (!overRows && !Object.hasOwn(VALUE_FUNCTIONS, name)) {
      const instead = Object.keys({ ...VALUE_FUNCTIONS, ...ROW_FUNCTIONS }).join(', ');
      refuse(say('condition.unsupported', { found: `${name}( )`, instead }), callee);
    }
    const operands = sequence(')', (position) => (overRows && position ? rowBody() : nested()));
    const least = overRows && name !== 'count' && name !== 'sum' ? 2 : 1;
    const most = overRows ? 2 : (VALUE_FUNCTIONS[name as ValueFunction].most ?? 1);
    if (operands.length < least || operands.length > most) {
      const expected = operands.length < least ? least : most;
      refuse(say('condition.arguments', { name, expected }), { start, end });
    }
    if (!overRows)
      return {
        kind: 'call',
        name: name as ValueFunction,
        operands: operands as Operands,
        start,
        end,
      };
    const [list, body = { kind: 'row', start: list.start, end: list.end }] = operands as Operands;
    return { kind: 'rows', name: name as RowFunction, list, body, start, end };
  }

  function atom(): Expression {
    const first = token;
    const { kind, text, start } = first;
    const literal = (value: Literal): Expression => ({ kind: 'literal', value, start, end });
    if (text === '.' || text === '#') {
      if (!rowDepth) refuse(say('condition.no-row'), first);
      return { kind: 'row', start, end: text === '#' ? take().end : start };
    }
    take();
    if (text === GAP) fail(say('condition.unfinished'), first);
    if (kind === 'string') return literal(readString(first));
    if (kind === 'number') {
      const value = /^[\d_.]+(e[+-]?\d+)?$/i.test(text) ? Number(text.replaceAll('_', '')) : NaN;
      if (!Number.isFinite(value)) refuse(say('condition.bad-number', { found: text }), first);
      return literal(value);
    }
    if (text === '(') {
      const inner = nested();
      expect(')');
      return inner;
    }
    if (text === '[') return { kind: 'list', items: sequence(']', () => nested()), start, end };
    if (text === '!' || text === 'not')
      return { kind: 'not', operand: nested(BINDING.not, false), start, end };
    if (text === '-' || (text === '+' && token.kind === 'number')) {
      const operand = nested(BINDING.negate, false);
      if (operand.kind === 'literal' && typeof operand.value === 'number')
        return literal(text === '-' ? 0 - operand.value : operand.value);
      return text === '-' ? { kind: 'negate', operand, start, end } : operand;
    }
    if (text === 'true' || text === 'false') return literal(text === 'true');
    if (text === 'nil') return literal(null);
    if (kind !== 'word' || (RESERVED_NAMES.has(text) && text !== 'applicant')) {
      const isMissing = kind === 'end' || infixBinding(text) > 0 || ')],'.includes(text);
      const problem = say(isMissing ? 'condition.needs-value' : 'condition.unexpected', {
        found: text,
      });
      refuse((!isMissing && habit(first)) || problem, first);
    }
    const right = FOREIGN_VALUES.get(text);
    if (right) refuse(say('condition.write', { right, wrong: text }), first);
    if (text === '$' && token.text === '{')
      refuse(say('condition.write', { right: 'x > 5', wrong: '${x > 5}' }), first);
    if (accept('(')) return call(first);
    return { kind: 'name', name: text === '$env' ? quotedKey() : text, start, end };
  }

  function quotedKey(): string {
    if (tokens[index + 1]?.kind !== 'string') stray('["…"]');
    expect('[');
    const key = readString(take());
    expect(']');
    return key;
  }

  function operand(): Expression {
    const { start } = token;
    let object = atom();
    for (let optional = false; ;) {
      const dot = accept('.') || accept('?.');
      if (!dot && token.text !== '[') return object;
      optional ||= dot && dot.text === '?.';
      if (token.text !== '[' && token.kind !== 'word') refuse(say('condition.needs-value'), token);
      const name = token.text === '[' ? quotedKey() : take().text;
      if (token.text === '(') {
        const instead = 'len(x), lower(x), x contains "a", "a" in x';
        refuse(say('condition.unsupported', { found: `.${name}( )`, instead }), token);
      }
      object = { kind: 'member', object, name, optional, start, end };
    }
  }

  function comparison(first: Expression, start: number): Expression {
    const negated = accept('not');
    if (negated && !/^(in|contains|startsWith|endsWith)$/.test(token.text)) stray('in');
    const links: Expression[] = [];
    for (let left = first, linkStart = start; ;) {
      const operator = take().text as CompareOperator;
      const rightStart = token.start;
      const workBefore = work;
      const right = expression(BINDING.compare + 1);
      links.push({ kind: 'compare', operator, left, right, start: linkStart, end });
      if (!isOrderOperator(operator) || !isOrderOperator(token.text)) break;
      if ((work += work - workBefore) > 4 * LIMITS.conditionLength) refuse(tooDeep(), token);
      left = right;
      linkStart = rightStart;
    }
    const operands = links as Operands;
    if (negated) return { kind: 'not', operand: operands[0], start, end };
    return links.length > 1 ? { kind: 'and', operands, start, end } : operands[0];
  }

  function run(first: Expression, binding: number, start: number): Expression {
    const operands: Operands = [first];
    const operators: ArithmeticOperator[] = [];
    while (infixBinding(token.text) === binding) {
      operators.push(take().text as ArithmeticOperator);
      operands.push(expression(binding + 1));
    }
    if (binding === BINDING.or) return { kind: 'or', operands, start, end };
    if (binding === BINDING.and) return { kind: 'and', operands, start, end };
    if (binding === BINDING.coalesce) return { kind: 'coalesce', operands, start, end };
    return { kind: 'arithmetic', operands, operators, start, end };
  }

  function expression(least: number): Expression {
    const { start } = token;
    let node = operand();
    for (let binding, previous = 0; (binding = infixBinding(token.text)) >= least;) {
      if (previous === BINDING.coalesce) refuse(say('condition.mixed'), token);
      node = binding === BINDING.compare ? comparison(node, start) : run(node, binding, start);
      previous = binding;
    }
    if (least > 0 || !accept('?')) return node;
    const whenTrue = nested(0, false);
    expect(':');
    return { kind: 'conditional', test: node, whenTrue, whenFalse: nested(0, false), start, end };
  }

  const root = expression(0);
  return token.kind === 'end' ? root : stray();
}

/** Bounds what brackets do not show, such as `a.b.c…` or `a == b == c…`, for the passes that recurse. */
function checkHeight(node: Expression, room: number): void {
  if (room < 0) refuse(tooDeep(), node);
  for (const child of children(node)) checkHeight(child, room - 1);
}

/** Reads a condition. A refusal (`condition-syntax`) has the `span` of the first mistake. */
export function parseCondition(text: string): Result<{ expression: Expression }, { span: Span }> {
  try {
    const limit = LIMITS.conditionLength;
    const whole = { start: 0, end: text.length };
    if (text.length > limit) fail(say('condition.too-long', { limit }), whole);
    if (!text.trim()) fail(say('condition.empty'), whole);
    const expression = parseTokens(text, tokenize(text));
    if (text.length > MOST_HEIGHT) checkHeight(expression, MOST_HEIGHT);
    return { ok: true, expression };
  } catch (thrown) {
    return caught('condition-syntax', thrown);
  }
}
