import type { ReactNode } from 'react';
import type { Result } from '../../core/messages/result.ts';
import type { MaybePromise } from '../../core/model/maybe-promise.ts';
import type { Direction, Flow, FlowEdge } from '../../core/model/flow.ts';
import type { FlowNode } from '../../core/model/node.ts';
import type { Issue, Target } from '../../core/validation/issue.ts';
import type { HostProps } from '../host/host.ts';

export interface SlotContext {
  flow: Flow;
  readOnly: boolean;
  /** Changes the flow as one undo step. Return a new flow; do not change the one given. */
  edit(this: void, change: (flow: Flow) => Flow): void;
}

export interface FlowDesignerProps extends HostProps {
  /** The flow, when the host keeps it. Pass `onChange` too. */
  value?: Flow;
  /** The flow to start from, when the designer keeps it. Without either, it starts empty. */
  defaultValue?: Flow;
  /** Called after each edit, undo and import, and never on mounting. */
  onChange?(this: void, flow: Flow): void;
  /** Adds the Publish button. Gets a flow without errors, with its next version; throw to refuse it. */
  onPublish?(this: void, flow: Flow): MaybePromise<void>;
  /** The version in use, which the draft is compared with and numbered after. */
  published?: Flow;
  /** Allows looking, simulating and exporting, but no change. */
  readOnly?: boolean;
  /** Checks the flow against that server's rules, and offers only what it can run. */
  target?: Target;
  /** Starter flows offered beside the built-in ones. */
  templates?: readonly Flow[];
  /** Draws the host's own controls in the toolbar. */
  renderToolbar?(this: void, context: SlotContext): ReactNode;
  /** Draws the host's own settings at the foot of the inspector, for the selected node or edge. */
  renderInspector?(
    this: void,
    context: SlotContext & { node?: FlowNode; edge?: FlowEdge },
  ): ReactNode;
}

/** What a `ref` to `FlowDesigner` can do. */
export interface FlowDesignerHandle {
  /** Selects a node and brings it into view. Without an id, puts the keyboard on the canvas. */
  focus(nodeId?: string): void;
  /** Tidies the whole flow, as one undo step. */
  layout(direction?: Direction): Promise<Result<object>>;
  undo(): void;
  redo(): void;
  /** The flow as the Export menu writes it. */
  export(format?: 'json' | 'gowind' | 'bpmn' | 'svg'): Promise<Result<{ text: string }>>;
  getFlow(): Flow;
  /** The issues of the flow as it is now. */
  validate(): readonly Issue[];
}

/** What each dialog of the More menu is given. */
export interface MoreDialogProps {
  title: string;
  onClose(this: void): void;
  templates?: readonly Flow[];
}
