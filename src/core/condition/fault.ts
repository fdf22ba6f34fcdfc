import type { Message } from '../messages/message.ts';
import { failure, type Failure } from '../messages/result.ts';
import type { Span } from './ast.ts';

/** Unwinds the parser or the evaluator. Their entry points turn it into a failure value. */
class Fault {
  constructor(
    readonly problem: Message,
    readonly span: Span,
  ) {}
}

export function fail(problem: Message, { start, end }: Span): never {
  throw new Fault(problem, { start, end });
}

/** The failure for what `fail` threw. Anything else is a bug, and is thrown on. */
export function caught(code: string, thrown: unknown): Failure<{ span: Span }> {
  if (!(thrown instanceof Fault)) throw thrown;
  return failure(code, thrown.problem, { span: thrown.span });
}
