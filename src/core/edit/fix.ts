import type { Message } from '../messages/message.ts';
import type { Flow } from '../model/flow.ts';
import type { Issue } from '../validation/issue.ts';
import { Draft } from './draft.ts';
import type { Edited } from './edited.ts';

/** The obvious way to mend one issue. `apply` is for the flow in which the issue was found. */
export interface Fix {
  label: Message;
  apply(flow: Flow): Edited;
}

/** Offers nothing where the mending is a decision, or where the issue no longer fits the flow. */
export type Fixer = (flow: Flow, issue: Issue) => Fix | undefined | false;

/** A fix that changes the graph. `change` may say what to select. */
export function graphFix(
  label: Message,
  change: (draft: Draft, flow: Flow) => Omit<Edited, 'flow'> | void,
): Fix {
  return {
    label,
    apply(flow) {
      const draft = new Draft(flow);
      const selected = change(draft, flow);
      return { flow: draft.finish(), ...selected };
    },
  };
}
