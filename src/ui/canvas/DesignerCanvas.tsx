export function DesignerCanvas() {
  return null;
}
