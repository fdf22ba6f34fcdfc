import { Ban, CornerUpLeft, Ellipsis, Forward, Undo2, UserCog, UserPlus } from 'lucide-react';
import { useCallback } from 'react';
import { IconButton } from '../controls/Button.tsx';
import { Menu, MenuItem } from '../controls/Menu.tsx';
import { controlMessages } from '../controls/messages.ts';
import { causeOf } from '../controls/status.tsx';
import { useFormatter, useText } from '../locales/locale.ts';
import { routeMessages } from '../route-preview/messages.ts';
import { useAnswer } from '../route-preview/use-answer.ts';
import { useActing } from './acting.ts';
import { simulatorMessages } from './messages.ts';

const ICONS = {
  return: CornerUpLeft,
  transfer: Forward,
  addSigner: UserPlus,
  reassign: UserCog,
  withdraw: Undo2,
  cancel: Ban,
};

interface CommandMenuProps<Type> {
  label: string;
  actor: string;
  taskId?: string;
  /** The commands to offer, of those that the engine says are open. */
  types: readonly Type[];
  onChoose(this: void, type: Type): void;
  /** Whether the choice has moved the focus on, so that it must not come back to the button. */
  keepsFocusAway?(this: void): boolean;
}

function Items<Type extends keyof typeof ICONS>({
  actor,
  taskId,
  types,
  onChoose,
}: CommandMenuProps<Type>) {
  const t = useText(simulatorMessages);
  const route = useText(routeMessages);
  const control = useText(controlMessages);
  const formatter = useFormatter();
  const { engine, instance } = useActing();
  const { value, failure, retry } = useAnswer(
    useCallback(
      () => engine.openCommands(instance, actor, { administrator: true }),
      [engine, instance, actor],
    ),
  );
  if (failure) {
    const onSelect = (event: Event) => {
      event.preventDefault();
      retry();
    };
    return (
      <MenuItem onSelect={onSelect} aside={control('control.retry')}>
        {route('route.failed', { cause: causeOf(failure.error) })}
      </MenuItem>
    );
  }
  if (!value?.ok)
    return (
      <MenuItem disabled>
        {value ? formatter.translate(value.error) : route('route.asking')}
      </MenuItem>
    );
  return types.map((type) => (
    <MenuItem
      key={type}
      icon={ICONS[type]}
      disabled={!value.commands.some((open) => open.type === type && open.taskId === taskId)}
      onSelect={() => onChoose(type)}
    >
      {t(`simulator.${type as keyof typeof ICONS}`)}
    </MenuItem>
  ));
}

/** The rarer commands of one person. */
export function CommandMenu<Type extends keyof typeof ICONS>(props: CommandMenuProps<Type>) {
  return (
    <Menu
      trigger={<IconButton small icon={Ellipsis} label={props.label} />}
      onCloseAutoFocus={(event) => props.keepsFocusAway?.() && event.preventDefault()}
    >
      <Items {...props} />
    </Menu>
  );
}
