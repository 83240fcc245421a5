// The text of a program that the reader opens or drops.

const MAX_BYTES = 1 << 20;

/** @param {File} file gives null if it can't be a program's source */
export async function sourceIn(file) {
  if (file.size > MAX_BYTES) return null;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = decoded(bytes);
  return text.includes("\0") ? null : text;
}

/** @param {Uint8Array} bytes */
function decoded(bytes) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("euc-kr").decode(bytes); // To a browser, this name covers CP949.
  }
}
