import { createContext, useContext } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import { isSameJson } from '../../core/format/serialize.ts';
import type { Flow } from '../../core/model/flow.ts';
import type { ValidateOptions } from '../../core/validation/issue.ts';
import { validateGraph } from '../../core/validation/validate-graph.ts';
import { arrangeEdit } from '../layout/arrange-edit.ts';
import { indexProblems, NO_ISSUES } from './problems.ts';
import { addedBy, NOTHING, stillIn } from './selection.ts';
import type { DesignerState, Timeline } from './state.ts';
import { withTargetDefaults } from './target-defaults.ts';

const UNDO_STEPS = 200;
/** Up to this many nodes, validating costs less than the second paint that deferring it would need. */
const VALIDATE_AT_ONCE = 150;
const VALIDATE_AFTER_MS = 150;

interface HostSettings {
  options?: ValidateOptions;
  readOnly?: boolean;
  published?: Flow;
}

export type DesignerStore = StoreApi<DesignerState> & {
  configure(settings: HostSettings): void;
  /** Takes a timeline from the host without reporting it back as a change. */
  adopt(timeline: Timeline): void;
  /** Calls `listener` after each change that the user makes. */
  onChange(listener: (timeline: Timeline) => void): () => void;
};

/** The editing state of one designer. */
export function createDesignerStore(initial: Flow, settings: HostSettings = {}): DesignerStore {
  const listeners = new Set<(timeline: Timeline) => void>();
  let { options } = settings;
  let found = validateGraph(initial, options);
  let insights = NO_ISSUES;
  let lastGesture: string | undefined;
  let validation: ReturnType<typeof setTimeout> | undefined;

  const problemsNow = () => indexProblems([...found, ...insights], store.getState().problems);

  function show(timeline: Timeline, extra?: Partial<DesignerState>) {
    const { selection, validate } = store.getState();
    const atOnce = timeline.flow.nodes.length <= VALIDATE_AT_ONCE;
    clearTimeout(validation);
    if (atOnce) found = validateGraph(timeline.flow, options);
    else validation = setTimeout(validate, VALIDATE_AFTER_MS);
    store.setState({
      ...timeline,
      selection: stillIn(timeline.flow, selection),
      highlight: undefined,
      ...(atOnce && { problems: problemsNow(), validated: timeline.flow }),
      ...extra,
    });
  }

  function change(timeline: Timeline, gesture?: string, extra?: Partial<DesignerState>) {
    const { readOnly, toast } = store.getState();
    if (readOnly) return;
    lastGesture = gesture;
    // A failure elsewhere, such as of publishing, must not vanish under someone who is typing.
    const isStillNews = toast?.tone === 'error' && !toast.isAboutEdit;
    show(timeline, { toast: isStillNews ? toast : undefined, ...extra });
    for (const listener of listeners) listener(timeline);
  }

  function record(next: Flow, gesture?: string, extra?: Partial<DesignerState>) {
    const { flow, past } = store.getState();
    const continues = gesture !== undefined && gesture === lastGesture;
    change(
      { flow: next, past: continues ? past : [...past.slice(1 - UNDO_STEPS), flow], future: [] },
      gesture,
      extra,
    );
  }

  const store = createStore<DesignerState>()((set, get) => ({
    flow: initial,
    past: [],
    future: [],
    readOnly: settings.readOnly ?? false,
    published: settings.published,
    target: options?.target,
    tab: 'design',
    view: 'canvas',
    selection: NOTHING,
    problems: indexProblems(found),
    validated: initial,
    fresh: NOTHING,
    sample: { form: {} },
    fitRequests: 0,

    edit(apply, gesture) {
      const { flow, target } = get();
      const result = apply(flow);
      const {
        flow: next,
        nodeIds,
        edgeIds,
      } = 'formatVersion' in result ? { flow: result } : result;
      if (isSameJson(next, flow)) return;
      const grew = next.nodes.length > flow.nodes.length || next.edges.length > flow.edges.length;
      const fresh = grew ? addedBy(flow, next) : undefined;
      const fitted = fresh ? withTargetDefaults(next, fresh, target) : next;
      record(arrangeEdit(flow, fitted), gesture, {
        ...((nodeIds ?? edgeIds) && {
          selection: { nodeIds: nodeIds ?? [], edgeIds: edgeIds ?? [] },
          reveal: undefined,
        }),
        ...(fresh && { fresh }),
      });
    },
    replace(flow) {
      insights = NO_ISSUES;
      const fitRequests = get().fitRequests + 1;
      record(flow, undefined, {
        selection: NOTHING,
        fresh: NOTHING,
        sample: { form: {} },
        fitRequests,
      });
    },
    undo() {
      const { flow, past, future } = get();
      const previous = past.at(-1);
      if (previous) change({ flow: previous, past: past.slice(0, -1), future: [flow, ...future] });
    },
    redo() {
      const { flow, past, future } = get();
      const [next, ...rest] = future;
      if (next) change({ flow: next, past: [...past, flow], future: rest });
    },
    select({ nodeIds = [], edgeIds = [] }) {
      if (isSameJson({ nodeIds, edgeIds }, get().selection)) return;
      lastGesture = undefined;
      set({ selection: { nodeIds, edgeIds }, highlight: undefined, reveal: undefined });
    },
    goTo(place) {
      const { nodeId, edgeId, setting } = place;
      const onForm = !nodeId && !edgeId && setting?.[0] === 'form';
      get().select(edgeId ? { edgeIds: [edgeId] } : { nodeIds: nodeId ? [nodeId] : [] });
      set({ tab: onForm ? 'form' : 'design', reveal: { ...place }, highlight: place.edgeIds });
    },
    simulate: (sample) => set({ sample, tab: 'simulate' }),
    setInsights(warnings) {
      insights = warnings;
      set({ problems: problemsNow() });
    },
    validate() {
      clearTimeout(validation);
      found = validateGraph(get().flow, options);
      set({ problems: problemsNow(), validated: get().flow });
      return found;
    },
  }));

  return Object.assign(store, {
    configure({ options: given, readOnly = false, published }: HostSettings) {
      store.setState({ readOnly, published, target: given?.target });
      if (given === options) return;
      options = given;
      store.getState().validate();
    },
    adopt: (timeline: Timeline) => show(timeline),
    onChange(listener: (timeline: Timeline) => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  });
}

export const StoreContext = createContext<DesignerStore | undefined>(undefined);

/** The store itself, for event handlers that read it without subscribing. */
export function useDesignerStore(): DesignerStore {
  const store = useContext(StoreContext);
  if (!store) throw new Error('This part of the designer must be rendered inside <FlowDesigner>.');
  return store;
}

export function useDesigner<Slice>(select: (state: DesignerState) => Slice): Slice {
  return useStore(useDesignerStore(), select);
}
