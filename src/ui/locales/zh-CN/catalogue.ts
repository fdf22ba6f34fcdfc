import type { Catalogue } from '../../../core/messages/message.ts';
import { model } from './model.ts';

export const chinese: Catalogue = {
  ...model,
};
