import type { ReactNode } from 'react';

interface CaptionedProps {
  title: string;
  caption: ReactNode;
  children: ReactNode;
}

/** A component that fills the window, under a few words about what it shows. */
export function Captioned({ title, caption, children }: CaptionedProps) {
  return (
    <div className="captioned">
      <div className="caption">
        <h1>{title}</h1>
        {caption}
      </div>
      {children}
    </div>
  );
}
