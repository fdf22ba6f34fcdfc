import { useContext } from 'react';
import { speaker } from '../../core/messages/message.ts';
import { failure, type Result } from '../../core/messages/result.ts';
import type { Flow } from '../../core/model/flow.ts';
import { causeOf } from '../controls/status.tsx';
import { useHost } from '../host/host.ts';
import { NameContext, type createNameCache } from '../people/names.ts';
import { canvasMessages } from './messages.ts';
import { useWording } from './words.ts';

export type ImageFormat = 'svg' | 'png';

/** A directory that is slower than this leaves an ellipsis for the names that it still owes. */
const NAMES_PATIENCE_MS = 10_000;

const say = speaker(canvasMessages);

function namesArrived({ isLoading, subscribe }: ReturnType<typeof createNameCache>) {
  return new Promise<void>((resolve) => {
    const finish = () => {
      unsubscribe();
      clearTimeout(timer);
      resolve();
    };
    const unsubscribe = subscribe(() => isLoading() || finish());
    const timer = setTimeout(finish, NAMES_PATIENCE_MS);
    if (!isLoading()) finish();
  });
}

/** Gives the function that pictures a whole flow in this component's language, names and colours. */
export function useImageExport() {
  const wording = useWording();
  const names = useContext(NameContext);
  const { root } = useHost();
  return async (flow: Flow, format: ImageFormat): Promise<Result<{ blob: Blob }>> => {
    try {
      const { pictureOf, rasterise } = await import('./image.ts');
      const picture = await pictureOf(flow, wording(flow.form), root!, () => namesArrived(names));
      const blob = new Blob([picture.svg], { type: 'image/svg+xml' });
      if (format === 'svg') return { ok: true, blob };
      const png = await rasterise(picture);
      return png ? { ok: true, blob: png } : failure('too-large', say('canvas.image-too-large'));
    } catch (error) {
      return failure('image-failed', say('canvas.image-failed', { cause: causeOf(error) }));
    }
  };
}
