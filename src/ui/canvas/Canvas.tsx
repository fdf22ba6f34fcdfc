import { useState } from 'react';
import { flowReference, type Flow } from '../../core/model/flow.ts';
import { Board } from './Board.tsx';
import { createCamera } from './camera.ts';
import type { Stage } from './marks.ts';
import { useStage } from './use-stage.ts';

/** A read-only drawing of a flow. It fills its positioned parent. */
export function Canvas({ flow, ...stage }: Stage & { flow: Flow }) {
  const [camera] = useState(createCamera);
  return <Board camera={camera} flow={flow} {...useStage(camera, stage, flowReference(flow))} />;
}
