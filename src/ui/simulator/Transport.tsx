import { Pause, Play, RotateCcw, StepBack, StepForward } from 'lucide-react';
import { useEffect, useState, type RefObject } from 'react';
import { Button, IconButton } from '../controls/Button.tsx';
import { useLatest } from '../host/use-stable.ts';
import { useText } from '../locales/locale.ts';
import { simulatorMessages } from './messages.ts';

const FRAME_MS = 800;

interface TransportProps {
  /** Each is undefined while it cannot be done. Before the request is submitted, `next` submits it. */
  next?: () => void;
  back?: () => void;
  reset?: () => void;
  /** Changes with each frame. It is undefined while one is being worked out. */
  frame: unknown;
  /** The request has ended, or something is in the way. */
  mustPause: boolean;
  nextRef: RefObject<HTMLButtonElement | null>;
}

/** The buttons that move through a run. They are never `disabled`, which would drop the focus. */
export function Transport({ next, back, reset, frame, mustPause, nextRef }: TransportProps) {
  const t = useText(simulatorMessages);
  const [isPlaying, setIsPlaying] = useState(false);
  if (isPlaying && mustPause) setIsPlaying(false);
  const advance = useLatest(() => next?.());
  useEffect(() => {
    if (!isPlaying || !frame) return undefined;
    const timer = setTimeout(advance, FRAME_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, frame, advance]);

  const byHand = (action?: () => void) => ({
    'aria-disabled': !action,
    onClick() {
      setIsPlaying(false);
      action?.();
    },
  });
  return (
    <div className="afd-transport">
      <IconButton
        variant="plain"
        icon={RotateCcw}
        label={t('simulator.reset')}
        {...byHand(reset)}
      />
      <IconButton variant="plain" icon={StepBack} label={t('simulator.back')} {...byHand(back)} />
      <Button
        ref={nextRef as RefObject<HTMLButtonElement>}
        variant="primary"
        icon={StepForward}
        {...byHand(next)}
      >
        {t(reset ? 'simulator.next' : 'simulator.start')}
      </Button>
      <IconButton
        variant="plain"
        icon={isPlaying ? Pause : Play}
        label={t(isPlaying ? 'simulator.pause' : 'simulator.play')}
        aria-disabled={!next && !isPlaying}
        onClick={() => {
          if (!isPlaying) next?.();
          setIsPlaying(!isPlaying && !!next);
        }}
      />
    </div>
  );
}
