import type { LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { useFloating } from './floating.ts';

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
  ...content
}: MenuProps) {
  const { container, placement } = useFloating();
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
        >
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

interface MenuItemProps extends Pick<DropdownMenu.DropdownMenuItemProps, 'onSelect' | 'disabled'> {
  icon?: LucideIcon;
  /** A shortcut or file type, at the end of the line. */
  aside?: string;
  children: ReactNode;
}

export function MenuItem({ icon: Icon, aside, children, ...rest }: MenuItemProps) {
  return (
    <DropdownMenu.Item className="afd-menu-item" {...rest}>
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
