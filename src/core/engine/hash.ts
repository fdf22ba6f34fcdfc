/** A 64-bit checksum. Stored instances hold these, so a release must never change the result. */
export function hash(text: string): string {
  let low = 0x811c9dc5;
  let high = text.length;
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high ^ low, 0x85ebca6b);
    high ^= high >>> 13;
  }
  return `${(high >>> 0).toString(36)}-${(low >>> 0).toString(36)}`;
}
