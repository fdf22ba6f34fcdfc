import { Printer } from 'lucide-react';
import { useContext, useRef, useState } from 'react';
import type { Flow } from '../../core/model/flow.ts';
import { IconButton } from '../controls/Button.tsx';
import { useFormatter, useText } from '../locales/locale.ts';
import { NameContext } from '../people/names.ts';
import type { Outline } from './lines.ts';
import { outlineMessages } from './messages.ts';
import { printPolicy } from './print.ts';
import { DEEPEST_INDENT, useWording } from './wording.ts';

/** Prints the whole outline, folded or not, once the directory has given every name in it. */
export function PrintButton({ flow, outline }: { flow: Flow; outline: Outline }) {
  const t = useText(outlineMessages);
  const { locale } = useFormatter();
  const names = useContext(NameContext);
  const wordingOf = useWording(outline, flow.form, Infinity);
  const holder = useRef<HTMLDivElement>(null);
  const [isWaiting, setWaiting] = useState(false);

  const wordLines = () =>
    outline.lines.map((line) => ({
      ...wordingOf(line),
      indent: Math.min(line.depth, DEEPEST_INDENT),
      number: line.kind === 'node' ? line.number : undefined,
      level:
        line.depth > DEEPEST_INDENT ? t('outline.level', { level: line.depth + 1 }) : undefined,
    }));

  function print() {
    // Wording a line is what asks the directory for the names in it.
    const lines = wordLines();
    setWaiting(names.isLoading());
    if (names.isLoading()) {
      const stop = names.subscribe(() => {
        if (names.isLoading()) return;
        stop();
        print();
      });
    } else if (holder.current) {
      const subtitle = t('outline.version', { version: `${flow.version}` });
      printPolicy(holder.current, { title: flow.name || flow.code, subtitle, locale, lines });
    }
  }

  return (
    <>
      <IconButton
        small
        icon={Printer}
        label={t('outline.print')}
        aria-busy={isWaiting}
        onClick={isWaiting ? undefined : print}
      />
      <div ref={holder} className="afd-visually-hidden" aria-hidden />
    </>
  );
}
