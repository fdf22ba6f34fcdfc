import { createContext, useContext, type CSSProperties, type ReactNode } from 'react';
import type { ApproverKind as ApproverResolver } from '../../core/engine/types.ts';
import type { Catalogue } from '../../core/messages/message.ts';
import type { Directory } from '../../core/model/directory.ts';
import type { Field } from '../../core/model/field.ts';
import type { Flow } from '../../core/model/flow.ts';
import type { Approver } from '../../core/model/node.ts';

/** A way of finding approvers that the host adds to the built-in ones. */
export interface ApproverKind {
  /** Its name in the list of kinds. */
  label: string;
  /** The ids of the people to ask. Give the server's engine the same function. */
  resolve: ApproverResolver;
  /** What the card says for one entry. Without it, or when it throws, the card says `label`. */
  describe?(approver: Approver): string;
  /** Draws the controls that set the entry's `id` or `params`. */
  renderPicker?(props: {
    value: Approver;
    onChange(this: void, value: Approver): void;
    disabled: boolean;
  }): ReactNode;
}

export interface CustomFieldProps {
  field: Field;
  value: unknown;
  onChange(this: void, value: unknown): void;
  readOnly: boolean;
}

/** What every component accepts from its host. */
export interface HostProps {
  /** The host's people. Keep one object across renders: names are cached for each. */
  directory?: Directory;
  /** The flows that subprocess steps may run. */
  flows?: readonly Flow[];
  /** The host's own approver kinds, by the `type` that flows store. */
  approverKinds?: Readonly<Record<string, ApproverKind>>;
  /** Draws form fields of type `custom`. */
  renderField?(this: void, props: CustomFieldProps): ReactNode;
  /** `en` (the default) and `zh-CN` are built in. For another language, also pass `messages`. */
  locale?: string;
  /** Templates by message key, which win over the built-in ones. */
  messages?: Catalogue;
  /** Defaults to `light`; `auto` follows the system. */
  theme?: 'light' | 'dark' | 'auto';
  /** Added to the outermost element, where the theme's variables can be set. */
  className?: string;
  /** Styles of the outermost element. */
  style?: CSSProperties;
}

export interface Host extends Pick<
  HostProps,
  'directory' | 'flows' | 'approverKinds' | 'renderField'
> {
  theme: NonNullable<HostProps['theme']>;
  /** The outermost element. Menus and dialogs open inside it, so they stay above a host's dialog. */
  root: HTMLElement | null;
  /** Says something to screen readers. */
  announce(this: void, text: string): void;
}

export const HostContext = createContext<Host>({ theme: 'light', root: null, announce() {} });

export function useHost(): Host {
  return useContext(HostContext);
}
