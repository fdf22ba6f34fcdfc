import type { LucideIcon } from 'lucide-react';
import { forwardRef, type ButtonHTMLAttributes } from 'react';

export interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'type'> {
  variant?: 'plain' | 'primary' | 'quiet' | 'danger';
  small?: boolean;
  icon?: LucideIcon;
}

export const Button = forwardRef<HTMLButtonElement, ButtonProps>(function Button(
  { variant = 'plain', small, icon: Icon, className = '', children, ...rest },
  ref,
) {
  return (
    <button
      {...rest}
      ref={ref}
      type="button"
      className={`afd-button ${className}`}
      data-variant={variant}
      data-small={small || undefined}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
});

export const IconButton = forwardRef<
  HTMLButtonElement,
  ButtonProps & { icon: LucideIcon; label: string }
>(function IconButton({ label, className = '', ...rest }, ref) {
  return (
    <Button
      variant="quiet"
      title={label}
      {...rest}
      ref={ref}
      className={`afd-icon-button ${className}`}
      aria-label={label}
    />
  );
});
