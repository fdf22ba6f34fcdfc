import type { CommandType } from '../model/command.ts';
import { targetsOf } from './commands/return.ts';
import { COMMANDS } from './commands/table.ts';
import { traceLineage, type Lineage } from './lineage.ts';
import type { Run } from './run.ts';
import type { OpenCommand } from './types.ts';
import type { Work } from './work.ts';

/** The commands that a person sends, and whose own checks `actor` passes. */
export function* listCommands(
  run: Run,
  actor: string,
  maySend: (type: CommandType) => boolean,
): Work<OpenCommand[]> {
  const commands: OpenCommand[] = [];
  const tasks = run.openTasks();
  let lineage: Lineage | undefined;
  for (const type of Object.keys(COMMANDS) as CommandType[]) {
    const rule = COMMANDS[type];
    const needs: readonly string[] = rule.needs;
    if (!needs.includes('actor') || !maySend(type)) continue;
    if (!needs.includes('taskId')) {
      if (!rule.check(run, { actor })) commands.push({ type });
      continue;
    }
    for (const task of tasks) {
      if (rule.check(run, { actor, taskId: task.id })) continue;
      if (type === 'return') lineage ??= traceLineage(run.instance.history);
      if (type !== 'return' || (yield* targetsOf(run, task, lineage!)).length > 0) {
        commands.push({ type, taskId: task.id });
      }
    }
  }
  return commands;
}
