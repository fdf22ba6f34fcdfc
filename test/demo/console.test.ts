import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import type { Page } from 'playwright';
import { describe, expect, test } from 'vitest';
import {
  actAs,
  deaf,
  expectText,
  fillableDisk,
  follow,
  PATIENCE,
  press,
  serveConsole,
  setDiskFull,
  stored,
} from './console.ts';

const openTab = serveConsole();

const SAMPLE = '#requests?id=sample-expense';
const nameBox = (tab: Page) => tab.getByRole('textbox', { name: 'Name', exact: true });
const draftNames = async (tab: Page) => (await stored(tab, 'drafts')).map(({ flow }) => flow.name);
const expectDraft = (tab: Page, name: string) =>
  expect.poll(() => draftNames(tab), PATIENCE).toContain(name);
const sample = async (tab: Page) =>
  (await stored(tab, 'requests')).find(({ id }) => id === 'sample-expense');

async function removeStep(tab: Page, id: string) {
  await tab.locator(`[data-node-id="${id}"]`).click();
  await tab.keyboard.press('Delete');
  await tab.locator(`[data-node-id="${id}"]`).waitFor({ state: 'detached' });
}

async function publish(tab: Page) {
  await press(tab, 'Publish');
  await tab
    .getByRole('dialog')
    .getByRole('button', { name: /^Publish/ })
    .click();
}

describe('drafts', () => {
  test('the console opens on the expense flow, and edits and new flows survive a reload', async () => {
    const tab = await openTab();
    await expectText(tab, 'Finance review');
    await nameBox(tab).fill('Expenses 2');
    await follow(tab, 'Flows');
    await tab.getByLabel('Name of the new flow').fill('Leave');
    await press(tab, 'New flow');
    await expect.poll(() => tab.url(), PATIENCE).toContain('id=leave-2');
    await follow(tab, 'Flows');
    await tab.reload();
    await expectText(tab, 'Expenses 2\tv1\tUnpublished changes');
    await expectText(tab, 'Leave\tNot yet');
    await expectText(tab, 'Leave request\tv1\tNo changes');
  });

  test('a second tab follows a draft, and when edits collide both can be kept', async () => {
    const first = await openTab();
    const late = await openTab('', deaf);
    await nameBox(late).waitFor();
    await nameBox(first).fill('First');
    await expectDraft(first, 'First');
    await nameBox(late).fill('Late');
    await expectText(late, 'Another tab changed');
    expect(await draftNames(late)).not.toContain('Late');

    await press(late, 'Replace theirs');
    await expect.poll(() => nameBox(first).inputValue(), PATIENCE).toBe('Late');

    await nameBox(first).fill('Theirs');
    await expectDraft(first, 'Theirs');
    await nameBox(late).fill('Mine');
    await press(late, 'Save mine as a copy');
    await expectDraft(late, 'Mine (copy)');
    expect(await draftNames(late)).toContain('Theirs');
  });

  test('a failed save is shown, and the draft outlives a reload until it can be saved', async () => {
    const tab = await openTab('', fillableDisk);
    await nameBox(tab).waitFor();
    await setDiskFull(tab, true);
    await nameBox(tab).fill('Kept');
    await expectText(tab, 'could not be saved');
    const [file] = await Promise.all([
      tab.waitForEvent('download'),
      follow(tab, 'Download the draft'),
    ]);
    expect(JSON.parse(readFileSync(await file.path(), 'utf8')).name).toBe('Kept');

    const questions = [];
    tab.on('dialog', (dialog) => {
      questions.push(dialog.type());
      void dialog.accept();
    });
    await tab.reload();
    expect(questions).toEqual(['beforeunload']);
    expect(await nameBox(tab).inputValue()).toBe('Kept');
    expect(await draftNames(tab)).not.toContain('Kept');

    await setDiskFull(tab, false);
    await press(tab, 'Save again');
    await expectDraft(tab, 'Kept');
    await tab.getByText('could not be saved').waitFor({ state: 'detached' });
  });

  test('without IndexedDB the designer still opens, and says that nothing is saved', async () => {
    const tab = await openTab('', () => {
      indexedDB.open = () => {
        throw new DOMException('Storage is blocked.', 'SecurityError');
      };
    });
    await expectText(tab, 'storage cannot be read');
    await nameBox(tab).fill('Offline');
    await expectText(
      tab,
      '“Offline” are kept in this tab, but could not be saved: Storage is blocked.',
    );
  });
});

describe('versions', () => {
  test('a request started on v1 finishes on v1, and a stale tab cannot replace v2', async () => {
    const tab = await openTab();
    await removeStep(tab, 'finance');
    await expectText(tab, 'v2');
    await expect
      .poll(
        async () => (await stored(tab, 'drafts')).some(({ revision }) => revision > 0),
        PATIENCE,
      )
      .toBe(true);
    const stale = await openTab('', deaf);
    await nameBox(stale).waitFor();
    await publish(tab);
    await expect.poll(async () => (await stored(tab, 'versions')).length, PATIENCE).toBe(6);
    const versions = await stored(tab, 'versions');

    await removeStep(stale, 'payroll');
    await publish(stale);
    await expectText(stale, 'Another tab has just published this flow');
    expect(await stored(tab, 'versions')).toEqual(versions);

    await tab.goto(tab.url().split('#')[0] + '#versions?id=expense');
    await expectText(tab, 'Version 2');
    await expectText(tab, 'Finance review');

    await follow(tab, 'New request');
    await tab.getByRole('textbox', { name: 'Amount' }).fill('1800');
    await tab.getByLabel('Category').selectOption('Travel');
    await press(tab, 'Submit');
    await expectText(tab, 'version 2');
    await press(tab, 'Act as Ben Carter');
    await press(tab, 'Approve');
    await expectText(tab, 'Approved.');

    await follow(tab, 'Inbox');
    await press(tab, 'Approve');
    await press(tab, 'Act as Femi Adeyemi');
    await expectText(tab, 'Finance review');
    await press(tab, 'Approve');
    await follow(tab, 'Requests');
    await expect
      .poll(() => tab.getByRole('row', { name: /Expense claim v\d.*Approved/ }).count(), PATIENCE)
      .toBe(2);
    expect(await sample(tab)).toMatchObject({ version: 1, status: 'APPROVED' });
  });
});

describe('requests', () => {
  test('two tabs that act on one task at once give one decision, and the loser is told', async () => {
    const tabs = [await openTab('#inbox', deaf), await openTab('#inbox', deaf)];
    const verbs = ['Approve', 'Reject'];
    for (const tab of tabs) await actAs(tab, 'ben');
    const buttons = tabs.map((tab, index) => tab.getByRole('button', { name: verbs[index] }));
    for (const button of buttons) await button.waitFor();

    // Holding the table queues both tabs' reads behind it, so both start from one revision.
    await tabs[0].evaluate(
      () =>
        new Promise<void>((resolve) => {
          const opening = indexedDB.open('approval-console');
          opening.onsuccess = () => {
            const table = opening.result
              .transaction('requests', 'readwrite')
              .objectStore('requests');
            const hold = () => {
              if (!sessionStorage.getItem('released')) table.count().onsuccess = hold;
              resolve();
            };
            table.count().onsuccess = hold;
          };
        }),
    );
    for (const button of buttons) await button.click();
    await tabs[0].evaluate(() => sessionStorage.setItem('released', 'yes'));

    const tones = await Promise.all(
      tabs.map((tab) => tab.locator('.toast').getAttribute('data-tone')),
    );
    expect(tones).toEqual(expect.arrayContaining(['error', 'success']));
    const votes = (await sample(tabs[0])).history.filter(({ type }) => type === 'voted');
    expect(votes).toMatchObject([{ vote: tones[0] === 'success' ? 'APPROVED' : 'REJECTED' }]);
  });

  test('a request is transferred, returned, resubmitted and withdrawn', async () => {
    const tab = await openTab(SAMPLE, fillableDisk);
    await press(tab, 'Act as Ben Carter');
    await press(tab, 'Transfer…');
    await tab.getByLabel('Transfer to').selectOption({ label: 'Hana Sato' });
    await press(tab, 'Transfer');
    await press(tab, 'Act as Hana Sato');
    await tab.getByLabel('Comment').fill('Too dear');
    await press(tab, 'Return…');

    await setDiskFull(tab, true);
    await press(tab, 'Return');
    await expectText(tab, 'Nothing was saved');
    await setDiskFull(tab, false);
    await press(tab, 'Return');
    await expectText(tab, 'Too dear');

    await press(tab, 'Act as Ada Okafor');
    await tab.getByRole('textbox', { name: 'Amount' }).fill('400');
    await tab.getByLabel('Purpose').fill('');
    await press(tab, 'Resubmit');
    await expectText(tab, 'Resubmitted.');
    await press(tab, 'Withdraw');
    await expectText(tab, 'Withdrawn.');
    expect(await sample(tab)).toMatchObject({
      status: 'WITHDRAWN',
      form: { amount: 400, purpose: '' },
    });
  });

  test('an automatic action can fail and then be done', async () => {
    const tab = await openTab('#submit?id=execution');
    await press(tab, 'Submit');
    await tab.getByLabel('What to export').fill('Orders');
    await press(tab, 'Submit');
    await press(tab, 'Act as Ben Carter');
    await press(tab, 'Approve');
    await press(tab, 'Mark as failed');
    await expectText(tab, 'attempt 2');
    await press(tab, 'Mark as done');
    await follow(tab, 'Requests');
    await tab.getByRole('row', { name: /Data export.*Approved/ }).waitFor();
  });

  test('a timer that came due while the console was closed fires', async () => {
    const before = await openTab(SAMPLE);
    await expectText(before, 'Act as Ben Carter');
    await before.close();
    const later = await openTab(SAMPLE, () => {
      const { now } = Date;
      Date.now = () => now() + 4 * 86_400_000;
    });
    await expectText(later, 'Act as Chen Wei');
  });
});

test('the pages pass axe in both themes, and the components speak Chinese', async () => {
  const tab = await openTab('#flows');
  await actAs(tab, 'ben');
  await tab.evaluate(axe.source);
  await tab.emulateMedia({ reducedMotion: 'reduce' });
  const pages = {
    Flows: 'Open requests',
    'New request': 'Category',
    Inbox: 'Transfer…',
    Requests: 'Kiran Rao',
  };
  for (const [theme, colour] of Object.entries({
    dark: 'rgb(16, 17, 20)',
    light: 'rgb(246, 247, 249)',
  })) {
    await press(tab, `Switch to the ${theme} theme`);
    const background = () =>
      tab.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    await expect.poll(background, PATIENCE).toBe(colour);
    for (const [link, text] of Object.entries(pages)) {
      await follow(tab, new RegExp(`^${link}`));
      await tab.locator('main').getByText(text).first().waitFor();
      const faults = await tab.evaluate(async () =>
        (await globalThis.axe.run()).violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${id} ${html}`),
        ),
      );
      expect(faults, `${link}, ${theme}`).toEqual([]);
    }
  }
  await follow(tab, 'Expense claim');
  await tab.getByLabel('Language of the components').selectOption('zh-CN');
  await expectText(tab, '申请');
});
