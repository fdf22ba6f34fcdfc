import { fieldLabel, type Field, type FormValues } from '../../core/model/field.ts';
import { isBlank } from '../../core/model/form.ts';
import { Slot } from '../controls/Boundary.tsx';
import { useHost } from '../host/host.ts';
import { useFormatter } from '../locales/locale.ts';
import { useNames } from '../people/names.ts';
import { valueWords } from './value-words.ts';

/** A value that is only read. */
export function FieldValue({ field, value }: { field: Field; value: unknown }) {
  const formatter = useFormatter();
  const names = useNames();
  const { renderField } = useHost();
  if (field.type === 'custom' && renderField)
    return <Slot render={() => renderField({ field, value, onChange() {}, readOnly: true })} />;
  if (field.type !== 'list' || !Array.isArray(value) || value.length === 0) {
    return (
      <span className="afd-value" data-blank={isBlank(value) || undefined}>
        {valueWords(field, value, formatter, names)}
      </span>
    );
  }
  const columns = field.fields ?? [];
  return (
    <table className="afd-table afd-value-rows" aria-label={fieldLabel(field)}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column.key}>{fieldLabel(column)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {value.map((row: FormValues | null, index) => (
          <tr key={index}>
            {columns.map((column) => (
              <td key={column.key}>
                <FieldValue field={column} value={row?.[column.key]} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A filled-in form as a compact list of labels and values. */
export function FormSummary({ fields, value }: { fields: readonly Field[]; value: FormValues }) {
  return (
    <dl className="afd-form-summary">
      {fields.map((field) => (
        <div key={field.key} data-type={field.type}>
          <dt>{fieldLabel(field)}</dt>
          <dd>
            <FieldValue field={field} value={value[field.key]} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
