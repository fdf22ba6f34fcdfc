import { BpmnModdle, type ModdlePackage } from 'bpmn-moddle';
import { Reader, type Warning } from 'moddle-xml';
import { failure, type Failure, type Result } from '../../core/messages/result.ts';
import { say } from '../messages.ts';
import { VENDOR_PREFIXES, type Element } from './element.ts';

/** An element that the parser skipped. */
export interface Skipped {
  tag: string;
  line: string;
}

/**
 * The parser drops an element whose id is not ASCII, and a condition whose `xsi:type` it cannot
 * place, though both are common in real files. This copy of a package asks for neither check.
 */
function lenient(original: ModdlePackage): ModdlePackage {
  const copy = structuredClone(original);
  for (const property of copy.types.flatMap(({ properties = [] }) => properties)) {
    delete property.isId;
    if (!/^(bpmn:)?(Formal)?Expression$/.test(property.type)) continue;
    property.type = 'FormalExpression';
    delete property.xml;
  }
  return copy;
}

let model: BpmnModdle | undefined;

function createModel(): BpmnModdle {
  const standard = new BpmnModdle();
  const packages = { bpmn: standard.getPackage('bpmn'), di: standard.getPackage('di') };
  return new BpmnModdle(
    { bpmn: lenient(packages.bpmn), di: lenient(packages.di) },
    { nsMap: { ...VENDOR_PREFIXES } },
  );
}

/** The parser counts lines from the top for each thing that it skips. This many characters take about a second. */
const RESCAN_BUDGET = 5e8;

/** Parses while skipping what is not BPMN, and throws a RangeError when there is too much of that. */
function parse(xml: string) {
  const reader = new Reader({ model: (model ??= createModel()), lax: true });
  const handler = reader.handler('bpmn:Definitions');
  let allowance = 50 + RESCAN_BUDGET / xml.length;
  // The reader shows its context, in which warnings collect, only to the root handler.
  Object.defineProperty(handler, 'context', {
    configurable: true,
    set(value: { warnings: Warning[]; addWarning(warning: Warning): void }) {
      value.addWarning = (warning) => {
        if (!COMPLAINT.test(warning.message)) return;
        if (--allowance < 0) throw new RangeError('Too much is not BPMN.');
        value.warnings.push(warning);
      };
      Object.defineProperty(handler, 'context', { value });
    },
  });
  return reader.fromXML(xml, handler);
}

const COMPLAINT =
  /^unparsable content ([^]*?) ?detected\s+line: (\d+)\s+column: (\d+)\s+nested error: ([^]*)/;
const CUT_SHORT = /^(unexpected end of file|unclosed )/;
/** What the parser says when it stops, or when it has lost an attribute. */
const MALFORMED =
  /^(missing (start|open) tag|closing tag mismatch|close tag|illegal |invalid nodeName|missing namespace on|(missing )?attribute |non-whitespace)/;

function complaintsIn(warnings: readonly { message: string }[]) {
  return warnings.flatMap(({ message }) => {
    const [, tag = '', line, column, cause] = COMPLAINT.exec(message) ?? [];
    const place = { line: String(Number(line) + 1), column: String(Number(column) + 1) };
    return cause ? [{ tag: tag.slice(0, 80), cause, ...place }] : [];
  });
}

function syntaxFailure(
  xml: string,
  complaints: ReturnType<typeof complaintsIn>,
): Failure | undefined {
  if (complaints.some(({ cause }) => CUT_SHORT.test(cause))) {
    const line = String(xml.trimEnd().split('\n').length);
    return failure('invalid-xml', say('bpmn.cut-short', { line }));
  }
  const malformed = complaints.find(({ cause }) => MALFORMED.test(cause));
  if (!malformed) return undefined;
  const { line, column, cause } = malformed;
  return failure('invalid-xml', say('bpmn.not-xml', { line, column, cause }));
}

/** The parser stumbles over a DOCTYPE's inner declarations. Its lines are kept, so that places stay right. */
function withoutDoctype(xml: string): string {
  const doctype = /<!DOCTYPE[^[>]*(?:\[[^]*?\]\s*)?>/y;
  doctype.lastIndex = Math.max(0, xml.indexOf('<!DOCTYPE'));
  const isInProlog = doctype.lastIndex < xml.search(/<[^?!]/);
  return isInProlog ? xml.replace(doctype, (found) => found.replace(/.+/g, '')) : xml;
}

/** Parses BPMN. The parser knows only XML's five entities and character references, and fetches nothing. */
export async function readXml(
  text: string,
): Promise<Result<{ definitions: Element; skipped: Skipped[] }>> {
  const xml = withoutDoctype(text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'));
  try {
    const { rootElement, references, warnings } = await parse(xml);
    const complaints = complaintsIn(warnings);
    const refused = syntaxFailure(xml, complaints);
    if (refused) return refused;
    for (const { element, property, id } of references) {
      // Some references are qualified names, though the ids that they stand for are not.
      const value = id?.trim().replace(/^[^:]*:/, '');
      Object.defineProperty(element, property.replace(/^.*:/, ''), { value, configurable: true });
    }
    const skipped = complaints.filter(({ tag }) => tag.startsWith('<'));
    return { ok: true, definitions: rootElement as Element, skipped };
  } catch (error) {
    const thrown = error as Error & { warnings?: Error[] };
    const complaints = complaintsIn([...(thrown.warnings ?? []), thrown]);
    if (thrown instanceof RangeError && complaints[0]) {
      const { tag, line } = complaints[0];
      return failure('too-large', say('bpmn.too-odd', { tag, line }));
    }
    const isOther = complaints[0]?.cause.startsWith('unexpected element');
    return (
      (!isOther && syntaxFailure(xml, complaints)) ||
      failure('unknown-format', say('bpmn.not-bpmn'))
    );
  }
}
