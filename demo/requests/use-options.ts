import type { Instance, OpenCommand, ReturnTarget } from 'approval-flow-designer/core';
import { useEffect, useState } from 'react';
import { engine } from '../data/requests.ts';

interface Options {
  commands: OpenCommand[];
  targets: ReturnTarget[];
}

async function ask(request: Instance, user: string, taskId?: string): Promise<Options> {
  const open = await engine.openCommands(request, user);
  const back = taskId === undefined ? undefined : await engine.returnTargets(request, taskId);
  return {
    commands: open.ok ? open.commands.filter((command) => command.taskId === taskId) : [],
    targets: back?.ok ? back.targets : [],
  };
}

/** What the engine lets `user` do with a task or, without one, with the request as a whole. */
export function useOptions(request: Instance, user: string, taskId?: string) {
  const [options, setOptions] = useState<Options>({ commands: [], targets: [] });
  useEffect(() => {
    let isWanted = true;
    void ask(request, user, taskId).then((answer) => isWanted && setOptions(answer));
    return () => {
      isWanted = false;
    };
  }, [request, user, taskId]);
  return {
    may: (type: OpenCommand['type']) => options.commands.some((command) => command.type === type),
    targets: options.targets,
  };
}
