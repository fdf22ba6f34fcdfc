import type { Result } from '../messages/result.ts';
import { namesRead, type Expression, type Span } from './ast.ts';
import { compileTest, type Values } from './compile.ts';
import { caught, fail } from './fault.ts';
import { say } from './messages.ts';
import { parseCondition } from './parse.ts';

/** True or false, or why there is no answer, with the `span` of the text at fault. */
export type ConditionResult = Result<{ value: boolean }, { span: Span }>;

export interface CompiledCondition {
  expression: Expression;
  /** The form keys that it reads, and `applicant` if it does. */
  names: readonly string[];
  /** Fails with `condition-error`. Only the own keys of `values` are read. */
  evaluate: (values: Values) => ConditionResult;
}

type Compilation = Result<CompiledCondition, { span: Span }>;

const HOLDS = /* @__PURE__ */ Object.freeze({ ok: true, value: true });
const FAILS = /* @__PURE__ */ Object.freeze({ ok: true, value: false });

function build(text: string): Compilation {
  const parsed = parseCondition(text);
  if (!parsed.ok) return parsed;
  const { expression } = parsed;
  const names = [...namesRead(expression)];
  const test = compileTest(expression);
  function evaluate(values: Values): ConditionResult {
    try {
      // Up front, so that a mistyped name is an error whichever way && and || happen to go.
      for (let index = 0; index < names.length; index++) {
        const name = names[index]!;
        if (!Object.prototype.hasOwnProperty.call(values, name))
          fail(say('condition.unknown-field', { name }), expression);
      }
      return test(values) ? HOLDS : FAILS;
    } catch (thrown) {
      return caught('condition-error', thrown);
    }
  }
  return { ok: true, expression, names, evaluate };
}

const CACHED_CHARACTERS = 200_000;
const cache = new Map<string, Compilation>();
let cachedCharacters = 0;

/**
 * Prepares a condition for many evaluations, or refuses it with `condition-syntax`.
 *
 * @example
 * const large = compileCondition('amount > 5000');
 * if (large.ok) large.evaluate({ amount: 6000 }); // { ok: true, value: true }
 */
export function compileCondition(text: string): Compilation {
  let compiled = cache.get(text);
  if (compiled) return compiled;
  compiled = build(text);
  if (!compiled.ok) return compiled;
  if ((cachedCharacters += text.length) > CACHED_CHARACTERS) {
    cache.clear();
    cachedCharacters = text.length;
  }
  cache.set(text, compiled);
  return compiled;
}

/**
 * Whether a condition holds for these values, which are taken as they are: `checkForm` converts a
 * raw form first. Fails with `condition-syntax` or `condition-error`, and never guesses.
 */
export function evaluateCondition(text: string, values: Values): ConditionResult {
  const compiled = compileCondition(text);
  return compiled.ok ? compiled.evaluate(values) : compiled;
}
