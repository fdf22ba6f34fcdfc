import { memo } from 'react';
import type { Point } from '../../core/model/flow.ts';
import type { Box } from '../layout/diagram.ts';
import { addBranchTo, openMenuAt } from './actions.ts';
import { branchButtonBox } from './captions.ts';
import { useEditor, useEditorState } from './editor.ts';
import { obstaclesIn, type Scene } from './scene.ts';
import { useWords } from './words.ts';

const at = ({ x, y }: Point) => ({ left: x, top: y });
const over = (box: Box) => ({ ...at(box), width: box.width, height: box.height });

// These buttons are for the pointer. The keyboard reaches the same through the canvas's own keys.
const InsertButton = memo(function InsertButton(props: { id: string; label: string } & Point) {
  const editor = useEditor();
  const isTarget = useEditorState(
    ({ gesture, menu }) =>
      (gesture?.target ?? (menu?.kind === 'insert' ? menu.place : undefined))?.edgeId === props.id,
  );
  return (
    <button
      type="button"
      className="afd-insert nopan"
      style={at(props)}
      tabIndex={-1}
      aria-label={props.label}
      aria-haspopup="menu"
      data-insert-on={props.id}
      data-target={isTarget || undefined}
      onClick={() => openMenuAt(editor, 'insert', { edgeId: props.id })}
    />
  );
});

type BranchButtonProps = Box & { id: string; name: string; isLeft: boolean };

const BranchButton = memo(function BranchButton(props: BranchButtonProps) {
  const { t } = useWords();
  const editor = useEditor();
  return (
    <button
      type="button"
      className="afd-add-branch nopan"
      style={{ ...over(props), justifyContent: props.isLeft ? 'end' : 'start' }}
      tabIndex={-1}
      aria-label={t('canvas.add-branch-to', { name: props.name })}
      onClick={() => {
        addBranchTo(editor, props.id);
        editor.camera.focus();
      }}
    >
      <span>{t('canvas.add-branch')}</span>
    </button>
  );
});

function Grip(props: { grip: 'from' | 'to'; owner: string; point: Point }) {
  const { t } = useWords();
  return (
    <span
      className="afd-grip"
      style={at(props.point)}
      title={t('canvas.reconnect')}
      data-grip={props.grip}
      data-owner={props.owner}
    />
  );
}

/** The (+) on each edge, "Add a branch" on each split, and the ends of the selected edge. */
export function Handles({ nodes, edges }: Scene) {
  const { t } = useWords();
  const { direction } = useEditor().camera.diagram();
  const obstacles = obstaclesIn({ nodes, edges });
  const [chosen, second] = edges.filter(({ isSelected }) => isSelected);
  return (
    <>
      {edges.map(({ id, route, from, to, order }) => (
        <InsertButton
          key={id}
          id={id}
          label={
            order
              ? t('canvas.insert-on-branch', { from, to, order })
              : t('canvas.insert', { from, to })
          }
          {...route.insert}
        />
      ))}
      {nodes.map(({ id, shape, title, box, isSelected }) => {
        if (shape !== 'split') return null;
        const { box: place, isFree } = branchButtonBox(box, direction, obstacles);
        if (!isFree && !isSelected) return null;
        return <BranchButton key={id} id={id} name={title} isLeft={place.x < box.x} {...place} />;
      })}
      {chosen && !second && (
        <>
          <Grip grip="from" owner={chosen.id} point={chosen.route.points[0]!} />
          <Grip grip="to" owner={chosen.id} point={chosen.route.points.at(-1)!} />
        </>
      )}
    </>
  );
}

/** The guides, box and line that a drag draws. */
export function DragFeedback() {
  const { camera } = useEditor();
  const { guides, marquee, wire, target } = useEditorState((state) => state.gesture) ?? {};
  const receiver = target?.nodeId && camera.diagram().box(target.nodeId);
  return (
    <>
      {guides?.map((guide, index) => (
        <div key={index} className="afd-guide" style={over(guide)} />
      ))}
      {marquee && <div className="afd-marquee" style={over(marquee)} />}
      {receiver && <div className="afd-receiver" style={over(receiver)} />}
      {wire && (
        <svg className="afd-wire" aria-hidden>
          <path d={`M${wire.from.x} ${wire.from.y}L${wire.to.x} ${wire.to.y}`} />
          <circle cx={wire.to.x} cy={wire.to.y} r={4} />
        </svg>
      )}
    </>
  );
}
