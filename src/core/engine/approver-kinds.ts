import { checkUserIds } from '../model/check-directory.ts';
import type { User } from '../model/directory.ts';
import type { MaybePromise } from '../model/maybe-promise.ts';
import type { Approver, ApproverType } from '../model/node.ts';
import type { ApproverContext, EngineOptions } from './types.ts';
import { answer, askAll, drive, type Work } from './work.ts';

/** A person, or just the id of one whom the directory does not know. */
export type Found = User | string;

function* byIds(ids: readonly string[], { directory }: ApproverContext): Work<Found[]> {
  const users = yield* askAll(ids, (id) => directory.getUser(id));
  return users.map((user, index) => user ?? ids[index]!);
}

function* leaders({ levels = 1 }: Approver, context: ApproverContext): Work<Found[]> {
  const chain = new Map<string, Found>();
  let id = context.applicant.leaderId;
  // Real directories have people who lead themselves or each other.
  while (id && chain.size < levels && !chain.has(id)) {
    const leader: User | null | undefined = yield* answer(context.directory.getUser(id));
    chain.set(id, leader ?? id);
    id = leader?.leaderId;
  }
  return [...chain.values()];
}

const BUILT_IN: {
  [Type in ApproverType]: (approver: Approver, context: ApproverContext) => Work<readonly Found[]>;
} = {
  USER: ({ id = '' }, context) => byIds([id], context),
  LEADER: leaders,
  POSITION: ({ id = '' }, { directory }) => answer(directory.findUsers({ position: id })),
  ROLE: ({ id = '' }, { directory }) => answer(directory.findUsers({ role: id })),
  FORM_FIELD: ({ id = '' }, context) => byIds(namedIn(context.form[id]), context),
};

/** The user ids in the value of a form field. */
export function namedIn(value: unknown): string[] {
  return [value].flat().filter((id): id is string => typeof id === 'string' && id !== '');
}

function* hostKind(
  approver: Approver,
  context: ApproverContext,
  kinds: EngineOptions['approverKinds'],
): Work<Found[]> {
  const resolve = kinds?.[approver.type];
  const ids = resolve ? yield* answer(resolve(approver, context)) : [];
  checkUserIds(ids, approver.type);
  return yield* byIds(ids, context);
}

/** Everyone whom one entry names, before any rule is applied. */
export function findPeople(
  approver: Approver,
  context: ApproverContext,
  kinds: EngineOptions['approverKinds'],
): MaybePromise<readonly Found[]> {
  return drive(
    Object.hasOwn(BUILT_IN, approver.type)
      ? BUILT_IN[approver.type as ApproverType](approver, context)
      : hostKind(approver, context, kinds),
  );
}
