import type { Edited } from '../../core/edit/edited.ts';
import type { FormValues } from '../../core/model/field.ts';
import type { Flow } from '../../core/model/flow.ts';
import type { ScenarioMove } from '../../core/model/scenario.ts';
import type { Issue, Target } from '../../core/validation/issue.ts';
import type { Selection, Stage } from '../canvas/marks.ts';

export type Tab = 'design' | 'form' | 'simulate' | 'test';

/** The flow with its undo history. */
export interface Timeline {
  flow: Flow;
  past: readonly Flow[];
  future: readonly Flow[];
}

/** Somewhere in the flow, down to a setting and a stretch of its text. An issue is one. */
export type Place = Pick<Issue, 'nodeId' | 'edgeId' | 'setting' | 'span' | 'edgeIds'>;

export interface Problems {
  /** What `validateGraph` found, then the warnings of the analysis. */
  all: readonly Issue[];
  /** Without those that only follow from another. */
  shown: readonly Issue[];
  byNode: ReadonlyMap<string, readonly Issue[]>;
  byEdge: ReadonlyMap<string, readonly Issue[]>;
}

/** What the simulator is given to run. */
export interface Sample {
  applicant?: string;
  form: FormValues;
  /** The moves of a saved scenario, to be replayed. */
  moves?: readonly ScenarioMove[];
}

export interface Toast {
  text: string;
  tone?: 'error';
  /** An error that the next edit makes stale, as it does every toast that is no error. */
  isAboutEdit?: boolean;
  action?: { label: string; run(this: void): void };
}

export interface DesignerState extends Timeline {
  readOnly: boolean;
  published?: Flow;
  target?: Target;
  tab: Tab;
  view: 'canvas' | 'outline';
  selection: Selection;
  /** The flow that `problems` describes. A large one trails `flow` until the typing pauses. */
  validated: Flow;
  problems: Problems;
  /** Nodes and edges that the last insertion made: their problems invite rather than alarm. */
  fresh: Selection;
  /** The newest request to show a place. A new object each time, so effects can depend on it. */
  reveal?: Place;
  /** Edges lit up to explain a problem, until the selection or the flow changes. */
  highlight?: readonly string[];
  /** Set by the Simulate and Test tabs to paint the canvas, or to show another flow on it. */
  stage?: Stage & { flow?: Flow };
  sample: Sample;
  /** How many scenarios failed when they last ran. */
  failedScenarios?: number;
  toast?: Toast;
  dialog?: 'templates' | 'shortcuts' | 'replace-person';
  /** Counts requests to fit the whole flow into view. */
  fitRequests: number;

  /**
   * Applies an edit as one undo step, makes room for it, and selects what it names. Successive
   * edits with the same `gesture`, such as keystrokes in one field, share a step.
   */
  edit(this: void, change: (flow: Flow) => Flow | Edited, gesture?: string): void;
  /** Swaps in a whole flow, such as an import or a template, as one undo step. */
  replace(this: void, flow: Flow): void;
  undo(this: void): void;
  redo(this: void): void;
  select(this: void, selection: Partial<Selection>): void;
  /** Opens the right tab, selects the place, scrolls to it and focuses its setting. */
  goTo(this: void, place: Place): void;
  /** Opens the Simulate tab on this sample. */
  simulate(this: void, sample: Sample): void;
  /** Adds the analysis's warnings for the current flow to the problems. */
  setInsights(this: void, insights: readonly Issue[]): void;
  /** Validates now, without waiting for the typing to pause, and gives the issues. */
  validate(this: void): readonly Issue[];
}
