import * as z from 'zod/mini';
import { isUsableId, isUsableKey } from '../names.ts';

export const idSchema = z.string().check(z.refine(isUsableId));
export const keySchema = z.string().check(z.refine(isUsableKey));

/** The host's own JSON, which is carried along untouched. */
export const metaSchema = z.optional(z.unknown());
