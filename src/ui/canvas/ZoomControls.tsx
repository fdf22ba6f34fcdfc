import { Map as MapIcon, Minus, Plus, Scan } from 'lucide-react';
import { memo } from 'react';
import { useStore } from 'zustand';
import { Button, IconButton } from '../controls/Button.tsx';
import { useText } from '../locales/locale.ts';
import type { Camera } from './camera.ts';
import { canvasMessages } from './messages.ts';

export const ZOOM_STEP = 1.25;

interface ZoomControlsProps {
  camera: Camera;
  showsMap: boolean;
  onMapChange(this: void, isShown: boolean): void;
}

export const ZoomControls = memo(function ZoomControls(props: ZoomControlsProps) {
  const { camera, showsMap, onMapChange } = props;
  const t = useText(canvasMessages);
  const percent = useStore(camera.store, ({ viewport }) =>
    Math.max(1, Math.round(viewport.zoom * 100)),
  );
  return (
    <div className="afd-canvas-float afd-canvas-bar afd-zoom">
      <IconButton
        small
        icon={Minus}
        label={t('canvas.zoom-out')}
        onClick={() => camera.zoomBy(1 / ZOOM_STEP)}
      />
      <Button
        small
        variant="quiet"
        aria-label={t('canvas.zoom-reset', { percent })}
        onClick={() => camera.zoomTo(1)}
      >
        {percent}%
      </Button>
      <IconButton
        small
        icon={Plus}
        label={t('canvas.zoom-in')}
        onClick={() => camera.zoomBy(ZOOM_STEP)}
      />
      <IconButton small icon={Scan} label={t('canvas.fit')} onClick={camera.fit} />
      <IconButton
        small
        icon={MapIcon}
        label={t('canvas.minimap')}
        aria-pressed={showsMap}
        onClick={() => onMapChange(!showsMap)}
      />
    </div>
  );
});
