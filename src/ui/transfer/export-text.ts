import type { ExportFormat } from '../../convert/export-flow.ts';
import type { Note } from '../../convert/note.ts';
import type { ExportRefusal } from '../../convert/refuse-export.ts';
import { serializeFlow } from '../../core/format/serialize.ts';
import type { Result } from '../../core/messages/result.ts';
import type { Flow } from '../../core/model/flow.ts';
import { convert } from './convert.ts';
import { withConverter } from './load-converter.ts';

export type ExportedText = Result<{ text: string; notes: Note[] }, Partial<ExportRefusal>>;

/** The flow in one of the text formats. Our own needs no converter, so a draft can always be saved. */
export async function exportText(flow: Flow, format: 'json' | ExportFormat): Promise<ExportedText> {
  if (format === 'json') return { ok: true, text: serializeFlow(flow), notes: [] };
  return withConverter(() => convert({ flow, format }));
}
