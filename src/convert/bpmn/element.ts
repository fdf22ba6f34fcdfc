/** An element in a vendor's namespace, which the parser keeps as it finds it. */
export type Extension = {
  $type: string;
  $body?: string;
  $children?: Extension[];
} & Partial<Record<Lowercase<string> | VendorAttribute, string>>;

type VendorAttribute =
  | 'candidateUsers'
  | 'candidateGroups'
  | 'inputCollection'
  | 'inputElement'
  | 'sourceExpression'
  | 'processId'
  | 'versionTag'
  | 'decisionId'
  | 'resultVariable';

interface Text {
  body?: string;
}

/** The parts of a parsed BPMN element that the importer reads. References are ids. */
export interface Element {
  $type: string;
  $attrs: Record<string, string | undefined>;
  $parent?: Element;
  $instanceOf(type: string): boolean;
  id?: string;
  name?: string;
  extensionElements?: { values?: Extension[] };

  rootElements?: Element[];
  diagrams?: { plane?: { planeElement?: Element[] } }[];
  bpmnElement?: string;
  bounds?: { x?: number; y?: number; width?: number; height?: number };
  messageFlows?: Element[];
  isExecutable?: boolean;
  laneSets?: { lanes?: Element[] }[];
  flowElements?: Element[];

  sourceRef?: string;
  targetRef?: string;
  conditionExpression?: Text;
  default?: string;

  eventDefinitions?: Element[];
  attachedToRef?: string;
  cancelActivity?: boolean;
  errorRef?: string;
  messageRef?: string;
  signalRef?: string;
  timeDuration?: Text;
  timeDate?: Text;
  timeCycle?: Text;

  triggeredByEvent?: boolean;
  calledElement?: string;
  ioSpecification?: { dataOutputs?: Element[] };
  resources?: Element[];
  resourceRef?: string;
  resourceAssignmentExpression?: { expression?: Text };
  loopCharacteristics?: Element;
  isSequential?: boolean;
  loopDataInputRef?: string;
  inputDataItem?: Element;
  loopCardinality?: Text;
  completionCondition?: Text;
}

/** The engines whose extensions are read, under these prefixes whatever a file calls them. */
export const VENDOR_PREFIXES = {
  'http://activiti.org/bpmn': 'activiti',
  'http://flowable.org/bpmn': 'flowable',
  'http://camunda.org/schema/1.0/bpmn': 'camunda',
  'http://operaton.org/schema/1.0/bpmn': 'operaton',
  'http://camunda.org/schema/zeebe/1.0': 'zeebe',
};
const PREFIXES = Object.values(VENDOR_PREFIXES);

/** The property of an exported process that holds the flow from which it was made. */
export const ORIGINAL_PROPERTY = 'approval-flow';

/** The element's tag without its prefix: `userTask`. */
export function kindOf({ $type }: { $type: string }): string {
  return $type.slice($type.indexOf(':') + 1).replace(/^./, (letter) => letter.toLowerCase());
}

export function vendorAttribute(element: Element, name: string): string | undefined {
  return PREFIXES.map((prefix) => element.$attrs[`${prefix}:${name}`]?.trim()).find(Boolean);
}

/** The vendor elements of one kind in an element's extensions, or one level further in. */
export function extensionsOf(element: Element, kind: string): Extension[] {
  return (element.extensionElements?.values ?? [])
    .flatMap((extension) => [extension, ...(extension.$children ?? [])])
    .filter((extension) => kindOf(extension) === kind)
    .filter(({ $type }) => PREFIXES.includes($type.split(':')[0]!));
}

/** The name on one line: modellers break lines to fit their boxes. */
export function nameOf({ name }: Element): string | undefined {
  return name?.replace(/\s+/g, ' ').trim() || undefined;
}

/** The kind of an event's trigger or result: `timer`, `error`, `none`, or `multiple`. */
export function triggerOf({ eventDefinitions = [] }: Element): string {
  const [first, second] = eventDefinitions;
  return second ? 'multiple' : first ? kindOf(first).replace('EventDefinition', '') : 'none';
}
