import { updateField, type FieldPath } from '../../core/edit/fields.ts';
import { optionProblem, renameOption } from '../../core/edit/rename.ts';
import { moved } from '../../core/edit/sharing.ts';
import { optionUses } from '../../core/edit/uses.ts';
import { DraftInput } from '../controls/inputs.tsx';
import { useFormatter, useText } from '../locales/locale.ts';
import { useDesignerStore } from '../store/designer-store.ts';
import { formDesignerMessages } from './messages.ts';
import { RowActions } from './RowActions.tsx';

export function OptionList({
  path,
  options = [],
}: {
  path: FieldPath;
  options: string[] | undefined;
}) {
  const t = useText(formDesignerMessages);
  const { translate } = useFormatter();
  const store = useDesignerStore();
  const { edit } = store.getState();
  const set = (next: string[]) => edit((flow) => updateField(flow, path, { options: next }));
  const problemWith = (from: string) => (text: string) => {
    const problem = optionProblem(store.getState().flow, path, from, text.trim());
    return problem && translate(problem);
  };
  return (
    <>
      {options.map((option, index) => (
        <div key={index} className="afd-row">
          <DraftInput
            aria-label={t('fields.option', { number: index + 1 })}
            value={option}
            problemWith={problemWith(option)}
            onChange={(text) => edit((flow) => renameOption(flow, path, option, text.trim()))}
          />
          <RowActions
            name={option}
            index={index}
            count={options.length}
            onMove={(to) => set(moved(options, index, to))}
            onDelete={() => set(options.toSpliced(index, 1))}
            findUses={(flow) => optionUses(flow, path, option)}
          />
        </div>
      ))}
      <DraftInput
        aria-label={t('fields.option-add')}
        placeholder={t('fields.option-new')}
        value=""
        problemWith={problemWith('')}
        onChange={(text) => set([...options, text.trim()])}
      />
    </>
  );
}
