import { editor } from 'monaco-editor/editor';
import 'monaco-editor/editor/contrib/suggest/browser/suggestController';
import 'monaco-editor/features/hover/register';
import 'monaco-editor/features/wordOperations/register';
import type { Span } from '../../../core/condition/ast.ts';
import type { Setting } from './describe.ts';
import { checkModel, colouring, createConditionModel, rangeOf } from './language.ts';
import { monacoStyles } from './styles.ts';
import theme from './theme.css?inline';

/** Nothing here starts Monaco's worker, so there is none to configure, block or leak. */
const OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  fontSize: 12,
  lineHeight: 20,
  padding: { top: 6, bottom: 6 },
  wordWrap: 'on',
  wrappingStrategy: 'advanced',
  lineNumbers: 'off',
  lineDecorationsWidth: 9,
  folding: false,
  minimap: { enabled: false },
  overviewRulerLanes: 0,
  renderLineHighlight: 'none',
  guides: { indentation: false },
  bracketPairColorization: { enabled: false },
  scrollBeyondLastLine: false,
  scrollbar: { alwaysConsumeMouseWheel: false, useShadows: false, verticalScrollbarSize: 8 },
  contextmenu: false,
  tabFocusMode: true,
  wordBasedSuggestions: 'off',
  suggest: { showIcons: false, insertMode: 'replace' },
  suggestLineHeight: 24,
  hover: { above: false },
  renderValidationDecorations: 'on',
  unusualLineTerminators: 'off',
};

const HEIGHT = { least: 74, most: 252 };

let sheet: CSSStyleSheet | undefined;

/** In a shadow root, the page's styles and Monaco's cannot reach each other. */
function createFrame(host: HTMLElement): HTMLElement {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync([...monacoStyles, theme].join('\n'));
  }
  const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [sheet];
  const frame = document.createElement('div');
  frame.className = 'frame';
  // Seen from the document, a move in here is on the host, and Monaco would close its hover for it.
  frame.addEventListener('mousemove', (event) => event.buttons || event.stopPropagation());
  root.replaceChildren(frame);
  return frame;
}

export interface Shown extends Setting {
  value: string;
  label: string;
  disabled: boolean;
}

/** Puts an editor in `host`. `onType` hears the user's edits, never those that `show` makes. */
export function mountEditor(host: HTMLElement, onType: (text: string) => void) {
  const frame = createFrame(host);
  const model = createConditionModel();
  const fontFamily = getComputedStyle(host).getPropertyValue('--afd-font-mono');
  const view = editor.create(frame, { ...OPTIONS, model, fontFamily, ariaContainerElement: frame });
  const colours = view.createDecorationsCollection();
  let isShowing = false;

  function fit() {
    const width = host.clientWidth;
    frame.style.setProperty('--frame-width', `${width}px`);
    view.layout({
      width,
      height: Math.min(HEIGHT.most, Math.max(HEIGHT.least, view.getContentHeight())),
    });
  }
  // Fitting changes the host's height, which must not happen inside the observer's own callback.
  let fitting = 0;
  const observer = new ResizeObserver(() => (fitting = requestAnimationFrame(fit)));
  observer.observe(host);
  view.onDidContentSizeChange(fit);
  view.onDidChangeModelContent(() => isShowing || onType(model.getValue()));
  fit();

  return {
    show({ value, label, disabled, ...setting }: Shown) {
      view.updateOptions({ ariaLabel: label, readOnly: disabled });
      if (model.getValue() !== value) {
        isShowing = true;
        model.setValue(value);
        isShowing = false;
      }
      checkModel(model, setting);
      colours.set(colouring(model));
    },
    select(span: Span) {
      const range = rangeOf(model, span);
      view.setSelection(range);
      view.revealRange(range);
      view.focus();
    },
    dispose() {
      observer.disconnect();
      cancelAnimationFrame(fitting);
      view.dispose();
      model.dispose();
    },
  };
}
