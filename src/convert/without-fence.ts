/** Text that was copied from a chat or a wiki, without its Markdown fence. Line numbers stay as they were. */
export function withoutFence(text: string): string {
  const body = text.trimEnd();
  const opening = /^\s*```\w*(?=[\r\n])/.exec(body)?.[0];
  if (!opening || !body.endsWith('```')) return text;
  return opening.replace(/.+/g, '') + body.slice(opening.length, -3);
}
