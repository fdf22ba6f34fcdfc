import { taskSettings, type Strategy } from '../../../core/model/node.ts';
import { Checkbox, NumberInput, Select } from '../../controls/inputs.tsx';
import { Segmented } from '../../controls/Segmented.tsx';
import { useText } from '../../locales/locale.ts';
import { toPercent } from '../../people/approver-words.ts';
import { FormAccess } from '../FormAccess.tsx';
import { inspectorMessages } from '../messages.ts';
import { PeopleList } from '../PeopleList.tsx';
import { Editable, IssueNotes, Setting, SettingSection, useIssuesAt } from '../Setting.tsx';
import { Timers } from '../Timers.tsx';
import { useOffers } from '../use-offers.ts';
import type { KindProps } from './kind-props.ts';

const STRATEGIES: Strategy[] = ['ALL', 'ANY', 'SEQUENTIAL', 'RATIO'];
const SPECIAL_CASES = ['fallback', 'whenApplicant', 'whenRepeated'] as const;

function Vote({ node, update }: KindProps<'TASK'>) {
  const t = useText(inspectorMessages);
  const offers = useOffers();
  const vetoIssues = useIssuesAt('veto');
  const { strategy, veto } = taskSettings(node);
  const strategies = STRATEGIES.filter(
    (value) => value === 'ALL' || value === 'ANY' || offers(value === strategy),
  );
  const choose = (next: Strategy) =>
    update({ strategy: next, ratio: next === 'RATIO' ? 0.5 : undefined, veto: undefined });
  return (
    <>
      <Setting
        name="strategy"
        label={t('inspector.strategy')}
        hint={t(`inspector.strategy-hint.${strategy}`)}
      >
        <Segmented
          label={t('inspector.strategy')}
          value={strategy}
          choices={strategies.map((value) => ({ value, label: t(`inspector.strategy.${value}`) }))}
          onChange={choose}
        />
      </Setting>
      {strategy === 'RATIO' && (
        <Setting name="ratio" label={t('inspector.ratio')}>
          {(control) => (
            <NumberInput
              {...control}
              value={node.ratio && toPercent(node.ratio)}
              onChange={(percent) =>
                update({ ratio: percent && Number((percent / 100).toPrecision(12)) }, 'ratio')
              }
            />
          )}
        </Setting>
      )}
      {(strategy === 'ANY' || strategy === 'RATIO') && offers(!veto) && (
        <div className="afd-stack-tight" data-setting="veto">
          <Checkbox value={veto} onChange={(on) => update({ veto: on })}>
            {t('inspector.veto')}
          </Checkbox>
          <IssueNotes issues={vetoIssues} />
        </div>
      )}
    </>
  );
}

function SpecialCases({ node, update }: KindProps<'TASK'>) {
  const t = useText(inspectorMessages);
  const offers = useOffers();
  const { whenApplicant, whenRepeated } = taskSettings(node);
  const count = [node.fallback?.length, whenApplicant !== 'REPLACE', whenRepeated !== 'ASK'].filter(
    Boolean,
  ).length;
  return (
    <SettingSection
      title={t('inspector.special')}
      names={[...SPECIAL_CASES]}
      summary={count ? t('inspector.changed', { count }) : undefined}
    >
      {offers(node.fallback?.length) && (
        <Setting
          name="fallback"
          label={t('inspector.fallback')}
          hint={t('inspector.fallback-hint')}
        >
          <PeopleList name="fallback" people={node.fallback} update={update} />
        </Setting>
      )}
      <Setting name="whenApplicant" label={t('inspector.whenApplicant')}>
        {(control) => (
          <Select
            {...control}
            value={whenApplicant}
            choices={(['REPLACE', 'SKIP', 'KEEP'] as const)
              .filter((value) => value === 'SKIP' || offers(value === whenApplicant))
              .map((value) => ({ value, label: t(`inspector.whenApplicant.${value}`) }))}
            onChange={(value) => update({ whenApplicant: value })}
          />
        )}
      </Setting>
      {offers(whenRepeated !== 'ASK') && (
        <Setting name="whenRepeated" label={t('inspector.whenRepeated')}>
          {(control) => (
            <Select
              {...control}
              value={whenRepeated}
              choices={(['ASK', 'SKIP'] as const).map((value) => ({
                value,
                label: t(`inspector.whenRepeated.${value}`),
              }))}
              onChange={(value) => update({ whenRepeated: value })}
            />
          )}
        </Setting>
      )}
    </SettingSection>
  );
}

export function TaskSettings(props: KindProps<'TASK'>) {
  const t = useText(inspectorMessages);
  const offers = useOffers();
  const { node, update } = props;
  return (
    <>
      <Editable padded>
        <Setting name="approvers" label={t('inspector.approvers')}>
          <PeopleList name="approvers" people={node.approvers} update={update} />
        </Setting>
        <Vote {...props} />
      </Editable>
      <SpecialCases {...props} />
      {offers(node.fields) && <FormAccess access={node.fields} update={update} />}
      {offers(node.timers?.length) && <Timers timers={node.timers} update={update} />}
    </>
  );
}
