import type { Message } from '../core/messages/message.ts';

/** Something that a conversion could not carry over exactly. */
export interface Note extends Message {
  /** The element of the source that it is about. Without it, the note is about the whole flow. */
  elementId?: string;
  /** Who approves what may differ. After an import it also stands as an error until settled. */
  affectsRouting: boolean;
}
