// Until the server has a text, the browser keeps a copy. Each tab has its own.

const TAB = crypto.randomUUID();

/** @typedef {FileText & {displaced: string[]}} Copy */

/**
 * @param {object} owner its workspace and file, since workspaces share a port, and so a storage
 * @param {Copy | null} copy
 */
export function keepCopy(owner, copy) {
  const key = JSON.stringify(owner) + TAB;
  if (copy) localStorage.setItem(key, JSON.stringify(copy));
  else localStorage.removeItem(key);
}

/**
 * Drops each copy of any tab's once it is delivered. Tells whether there was one.
 * @param {object} owner
 * @param {(copy: Copy) => Promise<void>} deliver
 */
export async function takeCopies(owner, deliver) {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(JSON.stringify(owner)));
  for (const key of keys) {
    const stored = localStorage.getItem(key);
    if (stored) await deliver(JSON.parse(stored));
    if (localStorage.getItem(key) === stored) localStorage.removeItem(key);
  }
  return keys.length > 0;
}
