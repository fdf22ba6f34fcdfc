import { parseFlow } from '../core/format/parse.ts';
import { checkFileSize, readJson } from '../core/format/read-json.ts';
import { failure } from '../core/messages/result.ts';
import type { Imported } from './draft/imported.ts';
import { importDefinition, importNodeConfig } from './gowind/import-gowind.ts';
import { isRecord } from './is-record.ts';
import { say } from './messages.ts';
import { importStepList } from './step-list/import-step-list.ts';
import { withoutFence } from './without-fence.ts';

const unknownFormat = () => failure('unknown-format', say('convert.unknown-format'));

function someHas(list: unknown, key: RegExp): boolean {
  return (
    Array.isArray(list) &&
    list.some((item) => isRecord(item) && Object.keys(item).some((name) => key.test(name)))
  );
}

function importJson(document: unknown): Imported {
  if (someHas(document, /^approver(s|_type)?$/i)) return importNodeConfig(document);
  if (!isRecord(document)) return unknownFormat();
  // One of our own files that has lost its formatVersion must not be read by GoWind's rules.
  if ('formatVersion' in document || ('code' in document && someHas(document.edges, /^id$/))) {
    const parsed = parseFlow(document);
    return parsed.ok ? { ...parsed, notes: [] } : parsed;
  }
  if ('node_config' in document || 'nodeConfig' in document) return importDefinition(document);
  if (someHas(document.nodes, /^key$/)) return importStepList(document);
  return 'nodes' in document && 'edges' in document ? importNodeConfig(document) : unknownFormat();
}

/**
 * Reads this package's JSON, a GoWind OA definition, a step list or BPMN 2.0, and tells them apart
 * itself. What cannot be carried over is listed in `notes`; if it affects routing or approvers, it
 * also stands in the flow as an error until someone settles it.
 */
export async function importFlow(source: string): Promise<Imported> {
  const refused = checkFileSize(source);
  if (refused) return refused;
  const text = withoutFence(source);
  const opening = text.trimStart()[0];
  if (opening === '<') return (await import('./bpmn/import-bpmn.ts')).importBpmn(text);
  if (opening !== '{' && opening !== '[') return unknownFormat();
  const json = readJson(text);
  return json.ok ? importJson(json.value) : json;
}
