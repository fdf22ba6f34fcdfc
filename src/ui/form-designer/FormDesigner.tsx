import { ClipboardList } from 'lucide-react';
import { useDeferredValue, useState } from 'react';
import type { FormValues } from '../../core/model/field.ts';
import { Boundary } from '../controls/Boundary.tsx';
import { EmptyState } from '../controls/status.tsx';
import { FormFields } from '../form/FormFields.tsx';
import { useText } from '../locales/locale.ts';
import { useDesigner } from '../store/designer-store.ts';
import { FieldList } from './FieldList.tsx';
import { formDesignerMessages } from './messages.ts';

const TOP_LEVEL: string[] = [];
const FORM_PLACE = ['form'];

function Preview() {
  const t = useText(formDesignerMessages);
  const fields = useDeferredValue(useDesigner((state) => state.flow.form));
  const [values, setValues] = useState<FormValues>({});
  return (
    <section className="afd-form-preview" aria-label={t('fields.preview')}>
      <h2 className="afd-hint">{t('fields.preview')}</h2>
      <div className="afd-form-sheet">
        <Boundary>
          {fields?.length ? (
            <FormFields fields={fields} value={values} onChange={setValues} />
          ) : (
            <p className="afd-hint">{t('fields.preview-empty')}</p>
          )}
        </Boundary>
      </div>
    </section>
  );
}

/** The Form tab: the fields on one side, and the form as an applicant sees it on the other. */
export function FormDesigner() {
  const t = useText(formDesignerMessages);
  const fields = useDesigner((state) => state.flow.form);
  return (
    <div className="afd-form-designer">
      <div className="afd-field-editor">
        <div className="afd-stack">
          <div>
            <h2>{t('fields.title')}</h2>
            <p className="afd-hint">{t('fields.hint')}</p>
          </div>
          {!fields?.length && (
            <EmptyState icon={ClipboardList} title={t('fields.empty')}>
              {t('fields.empty-hint')}
            </EmptyState>
          )}
          <FieldList fields={fields} parent={TOP_LEVEL} place={FORM_PLACE} />
        </div>
      </div>
      <Preview />
    </div>
  );
}
