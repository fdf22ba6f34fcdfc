import { BpmnModdle } from 'bpmn-moddle';
import { stableJson } from '../../core/format/serialize.ts';
import type { Message } from '../../core/messages/message.ts';
import type { Note } from '../note.ts';

export const ZEEBE = 'http://camunda.org/schema/zeebe/1.0';

export type Properties = Record<string, unknown>;

/** An element that is being written. */
export interface Written extends Properties {
  $type: string;
  id: string;
  name?: string;
  get(list: 'incoming' | 'outgoing'): Written[];
}

export interface Connection {
  element: Written;
  source: Written;
  target: Written;
  /** For the layout, which knows no boundary events: the node that the target is placed after. */
  after?: Written;
}

// oxlint-disable-next-line no-control-regex -- XML cannot hold these characters, even escaped.
const NOT_IN_XML = /[\0-\x08\x0B\x0C\x0E-\x1F\uFFFE\uFFFF\p{Cs}]/gu;
/** Narrower than XML's names, because bpmn-js reads no others. */
const XML_ID = /^[a-z_][\w.-]*$/i;

function cleaned(properties: Properties): Properties {
  return Object.fromEntries(
    Object.entries(properties)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => [
        key,
        typeof value === 'string' ? value.replace(NOT_IN_XML, ' ') : value,
      ]),
  );
}

/** Text as an id that XML and bpmn-js accept. Different texts stay different. */
export function xmlName(text: string): string {
  if (XML_ID.test(text)) return text;
  return `_${text.replace(/[^a-z\d]/giu, (sign) => `_${sign.codePointAt(0)!.toString(16)}_`)}`;
}

/** A BPMN process that is being written, with its notes. */
export class ProcessModel {
  readonly moddle = new BpmnModdle();
  readonly shapes: Written[] = [];
  readonly connections: Connection[] = [];
  readonly messages = new Map<string, Written>();
  readonly notes: Note[] = [];
  readonly #taken = new Set<string>();

  /** `wanted` in a form that XML accepts, with a number if an element has it already. */
  claimId(wanted: string): string {
    const base = xmlName(wanted);
    let id = base;
    for (let suffix = 2; this.#taken.has(id); suffix++) id = `${base}_${suffix}`;
    this.#taken.add(id);
    return id;
  }

  create(type: string, properties: Properties = {}): Written {
    return this.moddle.create(
      type.includes(':') ? type : `bpmn:${type}`,
      cleaned(properties),
    ) as Written;
  }

  zeebe(name: string, properties: Properties = {}): object {
    return this.moddle.createAny(`zeebe:${name}`, ZEEBE, cleaned(properties));
  }

  /** Extension elements, and values such as the host's `meta` as JSON properties. */
  extensions(values: object[], properties: Properties = {}): Written | undefined {
    const stored = Object.entries(properties)
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => this.zeebe('property', { name, value: stableJson(value) }));
    const all =
      stored.length > 0 ? [...values, this.zeebe('properties', { $children: stored })] : values;
    return all.length > 0 ? this.create('ExtensionElements', { values: all }) : undefined;
  }

  expression(body: string): Written {
    return this.create('FormalExpression', { body });
  }

  add(type: string, properties: Properties): Written {
    const shape = this.create(type, properties);
    this.shapes.push(shape);
    return shape;
  }

  /** Adds an element that the flow itself has no node for, named after the one that it serves. */
  addFor(owner: Written, role: string, type: string, properties: Properties = {}): Written {
    return this.add(type, { id: this.claimId(`${owner.id}_${role}`), ...properties });
  }

  connect(source: Written, target: Written, properties: Properties = {}, after?: Written): Written {
    const id = properties.id ?? this.claimId(`${source.id}_to_${target.id}`);
    const element = this.create('SequenceFlow', {
      ...properties,
      id,
      sourceRef: source,
      targetRef: target,
    });
    source.get('outgoing').push(element);
    target.get('incoming').push(element);
    this.connections.push({ element, source, target, after });
    return element;
  }

  note(message: Message, elementId: string | undefined, affectsRouting = false): void {
    this.notes.push({ ...message, ...(elementId && { elementId }), affectsRouting });
  }
}
