import type { Result } from '../messages/result.ts';
import type { Expression, Span } from './ast.ts';
import { compile, type Values } from './compile.ts';
import { compileCondition } from './evaluate.ts';
import { approximate, Fraction } from './exact.ts';

/** One test that decided a condition: a comparison, a yes/no field or a row function. */
export interface Fact {
  node: Expression;
  holds: boolean;
  /** For a comparison, the values of its two sides. `date( )` and `duration( )` give a `Timing`. */
  sides?: [unknown, unknown];
}

interface Decision {
  value: boolean;
  facts: Fact[];
}

function decide(node: Expression, values: Values): Decision {
  if (node.kind === 'not') {
    const { value, facts } = decide(node.operand, values);
    return { value: !value, facts };
  }
  if (node.kind === 'and' || node.kind === 'or') {
    const facts: Fact[] = [];
    for (const operand of node.operands) {
      const decision = decide(operand, values);
      if (decision.value === (node.kind === 'or')) return decision;
      facts.push(...decision.facts);
    }
    return { value: node.kind === 'and', facts };
  }
  if (node.kind === 'conditional') {
    const test = decide(node.test, values);
    const { value, facts } = decide(test.value ? node.whenTrue : node.whenFalse, values);
    return { value, facts: [...test.facts, ...facts] };
  }
  const valueOf = (part: Expression) => {
    const value = compile(part)(values);
    return value instanceof Fraction ? approximate(value) : value;
  };
  const holds = valueOf(node) === true;
  const fact: Fact = { node, holds };
  if (node.kind === 'compare') fact.sides = [valueOf(node.left), valueOf(node.right)];
  return { value: holds, facts: [fact] };
}

/**
 * A condition's answer with the tests that decided it: the one that failed an `&&`, all that passed
 * it, and the reverse for `||`. Fails as `evaluateCondition` does.
 */
export function explainCondition(text: string, values: Values): Result<Decision, { span: Span }> {
  const compiled = compileCondition(text);
  if (!compiled.ok) return compiled;
  const result = compiled.evaluate(values);
  return result.ok ? { ...result, facts: decide(compiled.expression, values).facts } : result;
}
