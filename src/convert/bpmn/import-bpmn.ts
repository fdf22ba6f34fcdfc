import { say as sayFormat } from '../../core/format/messages.ts';
import { LIMITS } from '../../core/messages/limits.ts';
import { failure } from '../../core/messages/result.ts';
import { Draft } from '../draft/draft.ts';
import { UNNAMED_CODE, type Imported } from '../draft/imported.ts';
import { insertJunctions } from '../draft/junctions.ts';
import { keepOneEnd } from '../draft/single-end.ts';
import { say } from '../messages.ts';
import { absorbTimers, branchToBoundaries } from './boundaries.ts';
import { contentsOf, type Contents } from './contents.ts';
import {
  extensionsOf,
  kindOf,
  nameOf,
  ORIGINAL_PROPERTY,
  vendorAttribute,
  type Element,
} from './element.ts';
import { noteExtensions } from './extensions.ts';
import { completeForm, readForm } from './forms.ts';
import { removePassages, settleGateways, spellOutSplits } from './gateways.ts';
import { readPositions } from './positions.ts';
import { readProcess } from './read-process.ts';
import { readXml, type Skipped } from './read-xml.ts';
import type { Reading } from './reading.ts';

const ROUTING_TAG =
  /condition|Definition|Loop|Performer|Owner|Task|Gateway|Event|Flow|Activity|Process|Expression/i;

/** The executable process if there is one, and the largest among equals. */
function mainProcess(roots: readonly Element[]): Element | undefined {
  const processes = roots.filter((root) => kindOf(root) === 'process' && root.flowElements?.length);
  const called = new Set(
    processes.flatMap(({ flowElements }) => flowElements!.map((one) => one.calledElement)),
  );
  const rank = (process: Element) =>
    Number(!process.id || !called.has(process.id)) * 2 + Number(process.isExecutable === true);
  return processes.toSorted(
    (a, b) => rank(b) - rank(a) || b.flowElements!.length - a.flowElements!.length,
  )[0];
}

function beginReading(roots: readonly Element[], { nodes, flows, others }: Contents): Reading {
  const references = flows.flatMap(({ id, sourceRef, targetRef }) => [id, sourceRef, targetRef]);
  const reading: Reading = {
    draft: new Draft(
      [...nodes.map(({ id }) => id), ...references].filter((id) => id !== undefined),
    ),
    roots: new Map(roots.map((root) => [root.id, root])),
    initiators: new Set(['initiator']),
    submitted: new Set(),
    produced: new Set(),
    // A data object with a value is the process's own constant, such as a limit.
    decided: new Set(
      others.flatMap((other) => (extensionsOf(other, 'value')[0] && other.name) || []),
    ),
    passages: new Set(),
    beside: new Map(),
  };
  // The start form comes first, wherever the file has it: tasks need to know what was submitted.
  for (const start of nodes.filter((element) => kindOf(element) === 'startEvent')) {
    reading.initiators.add(vendorAttribute(start, 'initiator') ?? 'initiator');
    readForm(reading, start);
  }
  return reading;
}

/** Notes what lies around the steps. Doubts about the whole flow stand on its start. */
function noteSurroundings(
  reading: Reading,
  process: Element,
  { others }: Contents,
  skipped: Skipped[],
) {
  const { draft } = reading;
  const start = draft.nodes.find(({ type }) => type === 'START')!;
  const roots = process.$parent!.rootElements!;
  const nodes = new Map(draft.nodes.map((node) => [node.id, node]));
  noteExtensions(reading, process, start);
  for (const { tag, line } of skipped) {
    const message = say('bpmn.unreadable', { tag, line });
    if (ROUTING_TAG.test(tag)) draft.unsettle(start, message);
    else draft.inform(message);
  }
  for (const other of roots) {
    if (other === process || kindOf(other) !== 'process' || !other.flowElements?.length) continue;
    draft.inform(say('bpmn.other-process', { step: nameOf(other) ?? other.id ?? '' }), other.id);
  }
  const messages = roots.flatMap(({ messageFlows = [] }) => messageFlows);
  for (const id of new Set(
    messages.flatMap(({ sourceRef, targetRef }) => [sourceRef, targetRef]),
  )) {
    const node = nodes.get(id ?? '');
    if (node) draft.unsettle(node, say('bpmn.messages', { step: node.name ?? node.id }));
  }
  for (const element of [
    ...(process.laneSets ?? []).flatMap(({ lanes = [] }) => lanes),
    ...others,
  ]) {
    const step = nameOf(element);
    if (step) draft.inform(say('bpmn.left-out', { step, kind: kindOf(element) }), element.id);
  }
  if (draft.nodes.some((node) => node.type === 'TASK' && node.approvers?.length)) {
    draft.inform(say('convert.own-request'));
  }
  return start;
}

/** Reads the main process of a BPMN 2.0 file. */
export async function importBpmn(text: string): Promise<Imported> {
  const xml = await readXml(text);
  if (!xml.ok) return xml;
  const roots = xml.definitions.rootElements ?? [];
  const process = mainProcess(roots) ?? roots.find((root) => kindOf(root) === 'process');
  if (!process) return failure('no-process', say('bpmn.no-process'));
  const stored = extensionsOf(process, 'property').find(
    ({ name }) => name === ORIGINAL_PROPERTY,
  )?.value;
  const original =
    stored && (await (await import('../camunda/original.ts')).originalOf(text, stored));
  if (original) return { ok: true, flow: original, notes: [] };
  const contents = contentsOf(process);
  if (contents.nodes.length > LIMITS.nodes) {
    const params = { place: 'process', limit: LIMITS.nodes };
    return failure('too-large', sayFormat('format.too-many', params));
  }

  const reading = beginReading(roots, contents);
  const { draft, beside } = reading;
  const boundaries = absorbTimers(reading, readProcess(reading, contents));
  spellOutSplits(reading);
  settleGateways(reading);
  branchToBoundaries(reading, boundaries);
  removePassages(reading);
  const start = noteSurroundings(reading, process, contents, xml.skipped);
  if (text.includes('<!ENTITY')) draft.unsettle(start, say('bpmn.entities'));
  keepOneEnd(draft);
  // Branches that run into the end one by one finish as if they had been joined there.
  const junctions = insertJunctions(
    draft,
    (fork, target) => fork.type === 'INCLUSIVE_GATEWAY_FORK' && target.type === 'END',
  );
  for (const [id, target] of junctions) beside.set(id, { id: target, side: -1 });
  completeForm(reading);

  const tag =
    extensionsOf(process, 'versionTag')[0]?.value ?? vendorAttribute(process, 'versionTag');
  return draft.finish({
    code: process.id || UNNAMED_CODE,
    version: /^\d{1,15}$/.test(tag ?? '') ? Number(tag) : 1,
    name: nameOf(process),
    layout: readPositions(reading, xml.definitions),
  });
}
