import { MoveDown, MoveRight, Search as SearchIcon, WandSparkles } from 'lucide-react';
import { memo, useEffect } from 'react';
import { useStore } from 'zustand';
import { Button, IconButton } from '../controls/Button.tsx';
import { Popover } from '../controls/Popover.tsx';
import { Notice, Progress } from '../controls/status.tsx';
import { directionOf } from '../layout/placement.ts';
import { useDesigner } from '../store/designer-store.ts';
import { returnFocus, useEditor, useEditorState } from './editor.ts';
import { Search } from './Search.tsx';
import { tidyingOf, tidyUp } from './tidy-up.ts';
import { useWords } from './words.ts';

/** Search, Tidy up and the direction of the layout. */
export const Tools = memo(function Tools({ isEditable }: { isEditable: boolean }) {
  const { t } = useWords();
  const { store, ui, camera } = useEditor();
  const search = useEditorState((state) => state.search);
  const isVertical = useDesigner((state) => directionOf(state.flow) === 'vertical');
  const other = isVertical ? 'horizontal' : 'vertical';
  return (
    <div className="afd-canvas-float afd-canvas-bar afd-canvas-tools">
      {isEditable && (
        <>
          <Button small variant="quiet" icon={WandSparkles} onClick={() => void tidyUp(store)}>
            {t('canvas.tidy')}
          </Button>
          <IconButton
            small
            icon={isVertical ? MoveRight : MoveDown}
            label={t(`canvas.tidy.${other}`)}
            onClick={() => void tidyUp(store, other)}
          />
        </>
      )}
      <Popover
        label={t(search?.linking ? 'canvas.search.target' : 'canvas.search')}
        align="end"
        open={search !== undefined}
        onOpenChange={(isOpen) => ui.setState({ search: isOpen ? {} : undefined })}
        onCloseAutoFocus={(event) => returnFocus(event, camera)}
        trigger={<IconButton small icon={SearchIcon} label={t('canvas.search')} />}
      >
        <Search linking={search?.linking} />
      </Popover>
    </div>
  );
});

export const TidyStatus = memo(function TidyStatus() {
  const { t, translate } = useWords();
  const { store } = useEditor();
  const tidying = tidyingOf(store);
  const { running, failed } = useStore(tidying);
  useEffect(() => () => tidying.getState().running?.abort(), [tidying]);
  if (!running && !failed) return null;
  return (
    <div className="afd-canvas-float afd-tidy-status" data-running={running && true}>
      {running && <Progress label={t('canvas.tidy.running')} onCancel={() => running.abort()} />}
      {failed && (
        <Notice
          tone="error"
          role="alert"
          action={
            <div className="afd-row">
              <Button small onClick={() => void tidyUp(store, failed.direction)}>
                {t('canvas.tidy.retry')}
              </Button>
              <Button small variant="quiet" onClick={() => tidying.setState({}, true)}>
                {t('canvas.tidy.dismiss')}
              </Button>
            </div>
          }
        >
          {translate(failed.cause)}
        </Notice>
      )}
    </div>
  );
});
