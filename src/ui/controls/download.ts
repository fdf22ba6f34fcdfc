/** Hands the user a file. */
export function download(name: string, content: string | Blob, type = 'text/plain'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    typeof content === 'string' ? new Blob([content], { type }) : content,
  );
  link.download = name;
  link.click();
  // Some browsers read the address only once their save dialog closes.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
