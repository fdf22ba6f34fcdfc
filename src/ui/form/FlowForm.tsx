import { useState } from 'react';
import type { Field, FormValues } from '../../core/model/field.ts';
import type { Flow } from '../../core/model/flow.ts';
import type { HostProps } from '../host/host.ts';
import { Surface } from '../host/Surface.tsx';
import { FormFields, type FormFieldsProps } from './FormFields.tsx';

export interface FlowFormProps
  extends HostProps, Pick<FormFieldsProps, 'access' | 'readOnly' | 'showProblems'> {
  /** The flow whose form is shown. */
  flow?: Pick<Flow, 'form'>;
  /** The fields to show, in place of a flow's. */
  fields?: readonly Field[];
  /** The values by field key. Leave it out to let the form keep them. */
  value?: FormValues;
  /** The first values, when the form keeps them itself. */
  defaultValue?: FormValues;
  /** Gets all values after each change, finished or not. `checkForm` tells whether they will do. */
  onChange?(this: void, value: FormValues): void;
}

/**
 * A flow's form, to fill in or to read. It has no submit button and leaves a `<form>` around it alone.
 *
 * @example <FlowForm flow={flow} value={form} onChange={setForm} directory={directory} />
 */
export function FlowForm(props: FlowFormProps) {
  const [kept, setKept] = useState(props.defaultValue ?? {});
  return (
    <Surface host={props} kind="afd-form">
      <FormFields
        fields={props.fields ?? props.flow?.form ?? []}
        value={props.value ?? kept}
        onChange={(next) => {
          setKept(next);
          props.onChange?.(next);
        }}
        access={props.access}
        readOnly={props.readOnly}
        showProblems={props.showProblems}
      />
    </Surface>
  );
}
