import { Popover as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { useFloating } from './floating.ts';

interface PopoverProps
  extends
    Pick<Radix.PopoverProps, 'open' | 'onOpenChange'>,
    Pick<Radix.PopoverContentProps, 'align' | 'side' | 'onCloseAutoFocus'> {
  label: string;
  trigger: ReactElement;
  children: ReactNode;
}

export function Popover({
  label,
  trigger,
  children,
  open,
  onOpenChange,
  align = 'start',
  ...content
}: PopoverProps) {
  const { container, placement } = useFloating();
  return (
    <Radix.Root open={open} onOpenChange={onOpenChange}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal container={container}>
        <Radix.Content
          className="afd-popup"
          aria-label={label}
          align={align}
          sideOffset={6}
          {...placement}
          {...content}
        >
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
