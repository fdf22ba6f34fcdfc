import { useState } from 'react';
import { runScenarios } from '../../core/analysis/run-scenarios.ts';
import { STAND_IN_APPLICANT } from '../../core/analysis/stand-ins.ts';
import type { Example } from '../../core/analysis/types.ts';
import { stableJson } from '../../core/format/serialize.ts';
import { freeName } from '../../core/model/names.ts';
import type { Scenario } from '../../core/model/scenario.ts';
import { causeOf } from '../controls/status.tsx';
import { useFormatter, useText } from '../locales/locale.ts';
import { likelyApplicants } from '../simulator/likely-applicants.ts';
import { useDesigner, useDesignerStore } from '../store/designer-store.ts';
import { useBench } from './bench.ts';
import { testingMessages } from './messages.ts';
import { useQuestion } from './question.ts';
import { useExampleWords } from './use-example-words.ts';

const NOT_YET_KNOWN: Scenario['expected'] = { status: 'PENDING', edgeIds: [] };

const keyOf = ({ applicant, form, moves }: Example) => stableJson([applicant, form, moves]);

/** Adds the scenarios that are not there yet, each under an id of its own. */
function withNew(saved: readonly Scenario[], offered: readonly Omit<Scenario, 'id'>[]): Scenario[] {
  const all = [...saved];
  const keys = new Set(saved.map(keyOf));
  const ids = new Set(saved.map(({ id }) => id));
  for (const scenario of offered) {
    if (keys.has(keyOf(scenario))) continue;
    const id = freeName('scenario', (name) => ids.has(name));
    keys.add(keyOf(scenario));
    ids.add(id);
    all.push({ ...scenario, id });
  }
  return all;
}

/** Saves examples as scenarios that expect what happens to them today, as one undo step. */
export function useSaveSamples() {
  const t = useText(testingMessages);
  const formatter = useFormatter();
  const store = useDesignerStore();
  const { choices } = useBench();
  const flow = useDesigner((state) => state.validated);
  const { options } = useQuestion(flow);
  const wordsOf = useExampleWords(flow);
  const [isSaving, setSaving] = useState(false);

  async function record(examples: readonly Example[]) {
    const { directory } = options;
    const anyone = directory
      ? (store.getState().sample.applicant ?? (await likelyApplicants(directory, flow))[0])
      : STAND_IN_APPLICANT;
    const drafts = examples.map((example) => {
      const { applicant = anyone, form, moves } = example;
      if (applicant === undefined) throw new Error(t('testing.no-applicant'));
      const name = wordsOf(example) || t('testing.any-form');
      return { name, applicant, form, ...(moves && { moves }), expected: NOT_YET_KNOWN };
    });
    const scenarios = withNew([], drafts);
    const { results } = await runScenarios({ ...flow, scenarios }, options);
    return results.map(({ actual, difference }, index) => {
      if (!actual) throw new Error(difference && formatter.translate(difference));
      return { ...scenarios[index]!, expected: actual };
    });
  }

  async function save(examples: readonly Example[]) {
    if (isSaving) return;
    setSaving(true);
    try {
      const recorded = await record(examples);
      const { flow: draft, edit } = store.getState();
      if (draft.code !== flow.code) return;
      const scenarios = withNew(draft.scenarios ?? [], recorded);
      const count = scenarios.length - (draft.scenarios?.length ?? 0);
      edit((now) => ({ ...now, scenarios }));
      const text = count > 0 ? t('testing.saved', { count }) : t('testing.already-saved');
      store.setState({ toast: { text } });
      choices.setState({ openPart: 'scenarios' });
    } catch (error) {
      const text = t('testing.not-saved', { cause: causeOf(error) });
      store.setState({ toast: { text, tone: 'error' } });
    } finally {
      setSaving(false);
    }
  }
  return { save, isSaving };
}
