import { FlowForm, type CustomFieldProps, type HostProps } from 'approval-flow-designer';
import type { Field } from 'approval-flow-designer/core';

const fields: Field[] = [
  { key: 'purpose', label: 'Purpose', type: 'text' },
  { key: 'urgency', label: 'Urgency', type: 'custom' },
];

function Urgency({ field, value, onChange, readOnly }: CustomFieldProps) {
  const level = typeof value === 'number' ? value : 1;
  return (
    <>
      <input
        type="range"
        aria-label={field.label}
        min={1}
        max={5}
        disabled={readOnly}
        value={level}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
      {level} of 5
    </>
  );
}

export function OwnField(host: HostProps) {
  return (
    <FlowForm
      {...host}
      style={{ maxWidth: 400, padding: 24 }}
      fields={fields}
      renderField={(props) => <Urgency {...props} />}
    />
  );
}
