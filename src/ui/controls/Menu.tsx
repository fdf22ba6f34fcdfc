import type { LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { createContext, useContext, useRef, type ReactElement, type ReactNode } from 'react';
import { useFloating } from './floating.ts';

const DeferContext = createContext<(action: () => void) => void>((action) => action());

interface MenuProps
  extends
    Pick<DropdownMenu.DropdownMenuProps, 'open' | 'onOpenChange'>,
    Pick<DropdownMenu.DropdownMenuContentProps, 'align' | 'side' | 'onCloseAutoFocus'> {
  trigger: ReactElement;
  children: ReactNode;
}

export function Menu({
  trigger,
  children,
  open,
  onOpenChange,
  align = 'end',
  onCloseAutoFocus,
  ...content
}: MenuProps) {
  const { container, placement } = useFloating();
  const deferred = useRef<() => void>(undefined);
  function onClosed(event: Event) {
    onCloseAutoFocus?.(event);
    // Radix gives the keyboard back to the trigger right after this handler.
    if (deferred.current) queueMicrotask(deferred.current);
    deferred.current = undefined;
  }
  return (
    <DropdownMenu.Root modal={false} open={open} onOpenChange={onOpenChange}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal container={container}>
        <DropdownMenu.Content
          className="afd-popup afd-menu"
          align={align}
          sideOffset={6}
          {...placement}
          {...content}
          onCloseAutoFocus={onClosed}
        >
          <DeferContext.Provider value={(action) => (deferred.current = action)}>
            {children}
          </DeferContext.Provider>
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

interface MenuItemProps extends Pick<DropdownMenu.DropdownMenuItemProps, 'onSelect' | 'disabled'> {
  icon?: LucideIcon;
  /** A shortcut or file type, at the end of the line. */
  aside?: string;
  /** Instead of `onSelect`, for an action that moves the keyboard: runs once the menu has let go of it. */
  afterClose?(this: void): void;
  children: ReactNode;
}

export function MenuItem({ icon: Icon, aside, afterClose, children, ...rest }: MenuItemProps) {
  const defer = useContext(DeferContext);
  return (
    <DropdownMenu.Item
      className="afd-menu-item"
      onSelect={afterClose && (() => defer(afterClose))}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      <span>{children}</span>
      {aside && (
        <span className="afd-menu-aside" aria-hidden>
          {aside}
        </span>
      )}
    </DropdownMenu.Item>
  );
}

export function MenuSeparator() {
  return <DropdownMenu.Separator className="afd-menu-separator" />;
}
