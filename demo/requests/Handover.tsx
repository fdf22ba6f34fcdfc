import { useState } from 'react';

interface HandoverProps {
  verb: string;
  choices: { label: string; send(this: void): void }[];
  onCancel(this: void): void;
}

/** Asks where a task should go, in place of its buttons. */
export function Handover({ verb, choices, onCancel }: HandoverProps) {
  const [index, setIndex] = useState(0);
  return (
    <>
      <label className="row">
        {verb} to
        <select
          // The button that opened this has gone, and would take the keyboard's place with it.
          // oxlint-disable-next-line jsx-a11y/no-autofocus
          autoFocus
          className="input"
          value={index}
          onChange={(event) => setIndex(Number(event.target.value))}
        >
          {choices.map(({ label }, position) => (
            <option key={position} value={position}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <button type="button" className="button primary" onClick={choices[index]?.send}>
        {verb}
      </button>
      <button type="button" className="button quiet" onClick={onCancel}>
        Cancel
      </button>
    </>
  );
}
