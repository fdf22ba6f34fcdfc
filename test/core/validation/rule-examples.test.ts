import { parseFlow, RULES, validateGraph } from 'approval-flow-designer/core';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RULE_EXAMPLES } from '../../../stories/rule-examples.ts';

test.for(Object.keys(RULES))('the example of %s breaks that rule and no other', (rule) => {
  const { flow, options } = RULE_EXAMPLES[rule];
  const issues = validateGraph(flow, options);
  const leading = issues.filter((issue) => !issue.consequence);
  expect(leading).toMatchObject([{ rule, severity: RULES[rule] }]);
  for (const { message } of issues) expect(message).not.toMatch(/\{\w+\}|validation\./);
  expect(parseFlow(flow).ok).toBe(!['too-large', 'duplicate-id', 'dangling-edge'].includes(rule));
});

test('the manual lists exactly the rules, each under its severity', () => {
  const manual = readFileSync(new URL('../../../docs/validation.md', import.meta.url), 'utf8');
  const [errors, warnings] = manual.split('## Errors')[1].split('## Warnings');
  const listed = (text, severity) =>
    Array.from(text.matchAll(/^\| `([a-z-]+)` +\|/gm), ([, rule]) => [rule, severity]);
  expect(Object.fromEntries([...listed(errors, 'error'), ...listed(warnings, 'warning')])).toEqual(
    RULES,
  );
});
