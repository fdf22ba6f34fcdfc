import type { Span } from '../../core/condition/ast.ts';
import type { Scope } from '../../core/condition/scope.ts';

export interface ExpressionProps {
  value: string;
  scope: Scope;
  /** Selected and focused each time it is a new object. */
  span?: Span;
  disabled?: boolean;
  onChange(this: void, text: string): void;
}
