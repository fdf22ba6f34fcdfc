import type { Decorator } from '@storybook/react-vite';
import { expect, userEvent, waitFor, within } from 'storybook/test';

const PATIENCE = { timeout: 30_000 };

export const fullHeight: Decorator = (Story) => (
  <div style={{ height: '100vh' }}>
    <Story />
  </div>
);

/** Drives a story by the names on its buttons. */
export function driver(root: HTMLElement) {
  const screen = within(root);
  const expectText = (text: string) =>
    waitFor(() => expect(root).toHaveTextContent(text), PATIENCE);
  async function press(...names: string[]) {
    for (const name of names)
      await userEvent.click(await screen.findByRole('button', { name }, PATIENCE));
  }
  return {
    expectText,
    press,
    type: async (name: string, text: string) => {
      const input = await screen.findByRole('textbox', { name }, PATIENCE);
      await userEvent.clear(input);
      if (text) await userEvent.type(input, text);
    },
    choose: async (menu: string, name: string) => {
      await press(menu);
      await userEvent.click(await screen.findByRole('menuitem', { name }, PATIENCE));
    },
    /** Submits the request, and steps on to its first step. */
    submit: async () => {
      await waitFor(() => expect(root.querySelector('.afd-route')).not.toBeNull(), PATIENCE);
      await press('Step through');
      await expectText('submitted the request');
      await press('Next step');
    },
  };
}
