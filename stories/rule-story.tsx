import type { StoryObj } from '@storybook/react-vite';
import { FlowDesigner, type HostProps } from 'approval-flow-designer';
import { parseFlow, validateGraph, type RuleId } from 'approval-flow-designer/core';
import { useMemo } from 'react';
import { expect, waitFor, within } from 'storybook/test';
import { directory } from '../demo/samples/organisation.ts';
import manual from '../docs/validation.md?raw';
import { Captioned } from './Captioned.tsx';
import { RULE_EXAMPLES } from './rule-examples.ts';

/** The rule's row in the manual. */
function Explanation({ rule }: { rule: RuleId }) {
  const row = manual.split('\n').find((line) => line.startsWith(`| \`${rule}\` `)) ?? '';
  const parts = (row.split(/(?<!\\)\|/)[2] ?? '').replaceAll(/\[(.+?)\]\(.+?\)/g, '$1').split('`');
  return <p>{parts.map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</p>;
}

function BrokenRule({ rule, ...host }: HostProps & { rule: RuleId }) {
  const { flow, options, issue, opens } = useMemo(() => {
    const example = RULE_EXAMPLES[rule];
    const issues = validateGraph(example.flow, example.options);
    const issue = issues.find((found) => found.rule === rule && !found.consequence);
    return { ...example, issue, opens: parseFlow(example.flow).ok };
  }, [rule]);
  const caption = (
    <>
      <Explanation rule={rule} />
      <p>
        Here <code>validateGraph</code> says: <strong role="note">{issue?.message}</strong>
        {!opens && ' Such a file is refused on reading, so the designer does not open it.'}
      </p>
    </>
  );
  return (
    <Captioned title={rule} caption={caption}>
      {opens && (
        <FlowDesigner
          {...host}
          defaultValue={flow}
          directory={directory}
          flows={options?.flows}
          target={options?.target}
        />
      )}
    </Captioned>
  );
}

/** A flow that breaks the rule, open in the designer so that it can be mended. */
export function ruleStory(rule: RuleId): StoryObj<HostProps> {
  return {
    render: (host) => <BrokenRule {...host} rule={rule} />,
    async play({ canvas, canvasElement, globals, userEvent }) {
      const message = (await canvas.findByRole('note')).textContent;
      await expect(message).not.toBe('');
      if (globals.locale !== 'en' || !canvasElement.querySelector('.afd')) return;
      const problems = await canvas.findByRole('group', { name: 'Problems' }, { timeout: 15_000 });
      if (!problems.textContent.includes(message))
        await userEvent.click(within(problems).getByRole('button', { expanded: false }));
      await waitFor(() => expect(problems).toHaveTextContent(message), { timeout: 15_000 });
    },
  };
}
