import type { Located } from '../../core/format/check-shape.ts';
import type { Result } from '../../core/messages/result.ts';
import type { Flow } from '../../core/model/flow.ts';
import type { Note } from '../note.ts';

/** What `importFlow` gives: a draft, which may still have errors, and what was not carried over. */
export type Imported = Result<{ flow: Flow; notes: Note[] }, Located>;

/** The code of a flow whose source names none. */
export const UNNAMED_CODE = 'imported';
