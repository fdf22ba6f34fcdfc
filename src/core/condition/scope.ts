import type { ValueKind } from './signatures.ts';

/** What the checker knows about a value. */
export interface ValueType {
  kind: ValueKind;
  /** It may be `nil`. */
  optional?: boolean;
  /** Text with a meaning: a `YYYY-MM-DD` day, or a person's id. */
  format?: 'date' | 'user';
  /** The only texts that it can be. */
  options?: readonly string[];
  /** What a list holds. */
  item?: ValueType;
  members?: Scope;
  /** For a field or a column: its label, and the keys that lead to it. */
  label?: string;
  path?: readonly string[];
}

/** The names that a condition may use. */
export type Scope = ReadonlyMap<string, ValueType>;
