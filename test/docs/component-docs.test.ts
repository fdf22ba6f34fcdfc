import { expect, test } from 'vitest';
import { readComponentDocs } from '../../.storybook/component-docs.ts';

const docs = readComponentDocs();

test('every public component, and every prop of it, is described', () => {
  expect(Object.keys(docs).toSorted()).toEqual([
    'FlowDesigner',
    'FlowDiff',
    'FlowForm',
    'FlowSimulator',
    'FlowViewer',
    'RoutePreview',
  ]);
  const bare = Object.entries(docs).flatMap(([component, { description, argTypes }]) =>
    [{ name: '', description }, ...Object.values(argTypes)]
      .filter((row) => !row.description)
      .map(({ name }) => `${component} ${name}`),
  );
  expect(bare).toEqual([]);
});

test('methods, picked props and narrowed props are read as they are written', () => {
  expect(docs.FlowDesigner.argTypes.onChange.table.type.summary).toBe('(flow: Flow) => void');
  expect(docs.FlowDesigner.argTypes.theme.options).toEqual(['light', 'dark', 'auto']);
  expect(docs.FlowForm.argTypes.showProblems.control).toEqual({ type: 'boolean' });
  expect(docs.RoutePreview.argTypes.directory.type.required).toBe(true);
});
