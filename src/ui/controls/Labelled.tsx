import { useId, type ReactNode } from 'react';

/** Ties a control to its label and its error: spread it onto the control. */
export interface ControlProps {
  id: string;
  'aria-describedby': string;
  'aria-invalid': true | undefined;
}

interface LabelledProps {
  label: string;
  hint?: string;
  error?: ReactNode;
  /** Defaults to whether there is an `error`. */
  invalid?: boolean;
  /** A function for a single control; anything else becomes a named group. */
  children: ReactNode | ((control: ControlProps) => ReactNode);
}

export function Labelled({
  label,
  hint,
  error,
  invalid = Boolean(error),
  children,
}: LabelledProps) {
  const id = useId();
  const notes = (
    <div id={`${id}notes`} className="afd-notes">
      {hint && <p className="afd-hint">{hint}</p>}
      {typeof error === 'string' ? <p className="afd-error">{error}</p> : error}
    </div>
  );
  return typeof children === 'function' ? (
    <div className="afd-labelled">
      <label className="afd-label" htmlFor={id}>
        {label}
      </label>
      {children({ id, 'aria-describedby': `${id}notes`, 'aria-invalid': invalid || undefined })}
      {notes}
    </div>
  ) : (
    <div className="afd-labelled" role="group" aria-labelledby={id} aria-describedby={`${id}notes`}>
      <span className="afd-label" id={id}>
        {label}
      </span>
      {children}
      {notes}
    </div>
  );
}
