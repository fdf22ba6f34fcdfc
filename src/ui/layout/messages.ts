import { speaker } from '../../core/messages/message.ts';

export const layoutMessages = {
  'layout.failed':
    'Tidying up could not start: its code did not load, or this page blocks it. Your flow is unchanged. Check your connection and try again.',
  'layout.cancelled': 'Tidying up was cancelled.',
};

export const say = speaker(layoutMessages);
