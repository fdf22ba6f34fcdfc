import type { Message } from './message.ts';

/** Why something was refused: a stable `code` for programs and a message for people. */
export type Refusal<Details = unknown> = Message & { code: string } & Details;

export interface Failure<Details = unknown> {
  ok: false;
  error: Refusal<Details>;
}

/** Every failure that input can cause is one of these values; nothing is thrown for it. */
export type Result<Value, Details = unknown> = ({ ok: true } & Value) | Failure<Details>;

export function failure<Details extends object = object>(
  code: string,
  message: Message,
  details?: Details,
): Failure<Details> {
  return { ok: false, error: { ...message, code, ...(details as Details) } };
}
