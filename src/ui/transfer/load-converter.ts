import { speaker } from '../../core/messages/message.ts';
import { failure, type Failure } from '../../core/messages/result.ts';
import { causeOf } from '../controls/status.tsx';
import { transferMessages } from './messages.ts';

/** The code of a failure that trying again may mend. */
export const NOT_LOADED = 'not-loaded';

/** Runs work that fetches converter code on the way, and gives a failed fetch as a value. */
export async function withConverter<Value>(work: () => Promise<Value>): Promise<Value | Failure> {
  try {
    return await work();
  } catch (error) {
    const say = speaker(transferMessages);
    return failure(NOT_LOADED, say('transfer.not-loaded', { cause: causeOf(error) }));
  }
}
