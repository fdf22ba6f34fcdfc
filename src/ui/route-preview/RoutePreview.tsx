import type { Directory } from '../../core/model/directory.ts';
import type { FormValues } from '../../core/model/field.ts';
import type { Flow } from '../../core/model/flow.ts';
import { checkForm } from '../../core/model/form.ts';
import { onUse } from '../controls/on-use.tsx';
import type { HostProps } from '../host/host.ts';
import { Surface } from '../host/Surface.tsx';
import { Refused } from './Unanswered.tsx';

export interface RoutePreviewProps extends HostProps {
  /** The flow to which the request would be submitted. */
  flow: Flow;
  /** The host's people. Keep one object across renders. */
  directory: Directory;
  /** The user id of whoever is submitting. */
  applicant: string;
  /** The form so far. While it is unfinished, the preview says what is missing. */
  form?: FormValues;
}

// A submit page opens on an unfinished form, and saying so need not wait for the engine's code.
const Route = onUse(
  async () => (await import('./LiveRoute.tsx')).LiveRoute,
  (state, { flow, form }) => {
    const checked = checkForm(flow.form, form ?? {});
    return checked.ok ? state : <Refused refusal={checked.error} />;
  },
);

/**
 * Who would be asked if this form were submitted now, and why, as a compact list for a submit page.
 *
 * @example <RoutePreview flow={flow} directory={directory} applicant={user.id} form={form} />
 */
export function RoutePreview(props: RoutePreviewProps) {
  return (
    <Surface host={props} kind="afd-route-preview">
      <Route {...props} />
    </Surface>
  );
}
