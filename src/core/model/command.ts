import type { FormValues } from './field.ts';

interface OnTask {
  taskId: string;
  actor: string;
}

interface OnWait {
  waitId: string;
  form?: FormValues;
  message?: string;
  actor?: string;
}

/** What each command takes besides `type`, `now`, `actionKey` and `comment`. */
interface CommandKeys {
  approve: OnTask & { form?: FormValues };
  reject: OnTask & { form?: FormValues };
  /** `to` is a node id. `path` picks among flows that share the id; without it, the nearest wins. */
  return: OnTask & { to: string; path?: string[] };
  resubmit: { actor: string; form: FormValues };
  withdraw: { actor: string };
  transfer: OnTask & { to: string };
  addSigner: OnTask & { to: string };
  reassign: OnTask & { to: string };
  cancel: { actor: string };
  complete: OnWait;
  fail: OnWait;
  tick: unknown;
}

export type CommandType = keyof CommandKeys;

/** The command of one type: `CommandOf<'approve'>`. */
export type CommandOf<Type extends CommandType> = CommandKeys[Type] & {
  type: Type;
  /** Epoch milliseconds. The engine has no clock of its own. */
  now: number;
  /** Makes a retry harmless: the same command under the same key has no further effect. */
  actionKey?: string;
  comment?: string;
};

/** Something that a person, the host or the clock does to a request. */
export type Command = { [Type in CommandType]: CommandOf<Type> }[CommandType];
