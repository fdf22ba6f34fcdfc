import { editor, languages, MarkerSeverity, Range } from 'monaco-editor/editor';
import { completionsAt, hoverAt, type Completion } from '../../../core/condition/assist.ts';
import type { Span } from '../../../core/condition/ast.ts';
import { checkCondition } from '../../../core/condition/check.ts';
import { isDefaultCondition } from '../../../core/condition/keywords.ts';
import { findReferences } from '../../../core/condition/references.ts';
import { tokenize } from '../../../core/condition/tokenize.ts';
import { LIMITS } from '../../../core/messages/limits.ts';
import { completionDetail, hoverLines, type Setting } from './describe.ts';

const LANGUAGE = 'approval-condition';

/** Monaco's providers serve the whole page, so each looks up the form by the model that asks. */
const settings = new WeakMap<editor.ITextModel, Setting>();
let isRegistered = false;

export function rangeOf(model: editor.ITextModel, { start, end }: Span): Range {
  return Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}

/** Hovers are Markdown. As character references, labels and options can never be links or markup. */
function asPlainMarkdown(text: string): string {
  return text.replace(/[^\p{L}\p{N} ]|^ /gu, (character) => `&#${character.codePointAt(0)};`);
}

function suggestion(
  item: Completion,
  index: number,
  range: Range,
  setting: Setting,
): languages.CompletionItem {
  const description = completionDetail(item, setting);
  const isCall = item.kind === 'function';
  return {
    label: { label: item.text, description },
    kind: languages.CompletionItemKind.Text,
    // A field is also found by its label, which is all that its admin may know of it.
    filterText: item.kind === 'field' ? `${item.text} ${description}` : item.text,
    sortText: String(index).padStart(6, '0'),
    insertText: isCall ? `${item.text}($0)` : item.text,
    insertTextRules: isCall ? languages.CompletionItemInsertTextRule.InsertAsSnippet : undefined,
    range,
  };
}

function register(): void {
  isRegistered = true;
  languages.register({ id: LANGUAGE });
  languages.setLanguageConfiguration(LANGUAGE, {
    wordPattern: /[\p{L}\p{M}\p{Nd}_$]+/gu,
    autoClosingPairs: ['()', '[]', '""'].map(([open = '', close = '']) => ({ open, close })),
  });
  languages.registerCompletionItemProvider(LANGUAGE, {
    triggerCharacters: ['.', '"', "'"],
    provideCompletionItems(model, position) {
      const setting = settings.get(model);
      if (!setting) return undefined;
      const { span, items } = completionsAt(
        model.getValue(),
        model.getOffsetAt(position),
        setting.scope,
      );
      const range = rangeOf(model, span);
      return { suggestions: items.map((item, index) => suggestion(item, index, range, setting)) };
    },
  });
  languages.registerHoverProvider(LANGUAGE, {
    provideHover(model, position) {
      const setting = settings.get(model);
      const hover =
        setting && hoverAt(model.getValue(), model.getOffsetAt(position), setting.scope);
      if (!hover) return undefined;
      const value = hoverLines(hover, setting).map(asPlainMarkdown).join('\n\n');
      return { range: rangeOf(model, hover.span), contents: [{ value }] };
    },
  });
}

export function createConditionModel(): editor.ITextModel {
  if (!isRegistered) register();
  return editor.createModel('', LANGUAGE);
}

/** Ties a model to its form, and underlines what the checker finds in its text. */
export function checkModel(model: editor.ITextModel, setting: Setting): void {
  settings.set(model, setting);
  const text = model.getValue();
  const isChecked = text.trim() !== '' && !isDefaultCondition(text);
  const findings = isChecked ? checkCondition(text, setting.scope).findings : [];
  const markers = findings.map((finding) => {
    const { startLineNumber, startColumn, endLineNumber, endColumn } = rangeOf(model, finding.span);
    const message = setting.formatter.translate(finding);
    return {
      startLineNumber,
      startColumn,
      endLineNumber,
      endColumn,
      message,
      severity: MarkerSeverity.Error,
    };
  });
  editor.setModelMarkers(model, LANGUAGE, markers);
}

/** Colours from the parser's own tokens, as classes that follow the designer's theme. */
export function colouring(model: editor.ITextModel): editor.IModelDeltaDecoration[] {
  if (model.getValueLength() > LIMITS.conditionLength) return [];
  const tokens = tokenize(model.getValue());
  const constants = tokens.filter(({ kind }) => kind === 'string' || kind === 'number');
  return [...constants, ...findReferences(tokens)].map((part) => ({
    range: rangeOf(model, part),
    options: { inlineClassName: `token-${'kind' in part ? part.kind : 'name'}` },
  }));
}
