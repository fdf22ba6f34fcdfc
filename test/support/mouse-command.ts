import type { BrowserCommand } from 'vitest/node';

export type MouseStep =
  | { move: { x: number; y: number }; steps?: number }
  | { press: 'down' | 'up'; button?: 'left' | 'right' }
  | { wheel: { x: number; y: number } };

/** Moves the browser's real mouse, in the client coordinates of the test's frame. */
export const mouse: BrowserCommand<[MouseStep[]]> = async (context, steps) => {
  const frame = await context.frame();
  const box = (await (await frame.frameElement()).boundingBox())!;
  const scale = box.width / (await frame.evaluate(() => innerWidth));
  for (const step of steps) {
    if ('move' in step) {
      const { x, y } = step.move;
      await context.page.mouse.move(box.x + x * scale, box.y + y * scale, { steps: step.steps });
    } else if ('wheel' in step) {
      await context.page.mouse.wheel(step.wheel.x, step.wheel.y);
    } else {
      await context.page.mouse[step.press]({ button: step.button });
    }
  }
};
