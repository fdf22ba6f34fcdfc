import { createContext, useContext } from 'react';
import type { Turn } from '../../core/analysis/moves.ts';
import type { Engine } from '../../core/engine/types.ts';
import type { ScenarioMove } from '../../core/model/scenario.ts';
import type { Chronicle } from '../timeline/chronicle.ts';
import type { Run } from './use-run.ts';

/** What the controls of a waiting request share. */
export interface Acting extends Turn, Pick<Run, 'refusal'> {
  engine: Engine;
  chronicle: Chronicle;
  act(this: void, move: ScenarioMove): void;
  lookInside(this: void, path: readonly string[]): void;
}

export const ActingContext = createContext<Acting | undefined>(undefined);

export function useActing(): Acting {
  return useContext(ActingContext)!;
}
