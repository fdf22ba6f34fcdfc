import { AnchorMdx, CodeOrSourceMdx, HeadersMdx, Markdown } from '@storybook/addon-docs/blocks';
import type { ComponentProps } from 'react';
import { guideId } from './guide-id.ts';

const IMAGES = import.meta.glob<string>('../docs/**/*.{png,jpg,gif,svg,webp}', {
  eager: true,
  query: '?url',
  import: 'default',
});

const isOutside = (address: string) => /^(#|[a-z]+:)/.test(address);

/** The repository path that an address written in `file` leads to. */
function resolve(address: string, file: string) {
  const { pathname, hash } = new URL(address, `file:///${file}`);
  return { path: decodeURIComponent(pathname.slice(1)), hash };
}

function Link({ file, href = '', children }: ComponentProps<'a'> & { file: string }) {
  if (isOutside(href))
    return (
      <AnchorMdx target="" href={href}>
        {children}
      </AnchorMdx>
    );
  const { path, hash } = resolve(href, file);
  // Source files are not part of the site.
  if (guideId(path) === path) return <code title={path}>{children}</code>;
  return (
    <AnchorMdx target="" href={`?path=/docs/${guideId(path)}--docs${hash}`}>
      {children}
    </AnchorMdx>
  );
}

function Picture({ file, src = '', alt }: { file: string; src?: string; alt?: string }) {
  return <img alt={alt} src={isOutside(src) ? src : IMAGES[`../${resolve(src, file).path}`]} />;
}

/** A Markdown file of the repository, with its links and images leading into the site. */
export function Guide({ file, text }: { file: string; text: string }) {
  const overrides = {
    ...HeadersMdx,
    code: CodeOrSourceMdx,
    a: { component: Link, props: { file } },
    img: { component: Picture, props: { file } },
  };
  return <Markdown options={{ overrides }}>{text}</Markdown>;
}
