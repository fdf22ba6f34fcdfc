export function MoreMenu(_props: { templates?: unknown }) {
  return null;
}
