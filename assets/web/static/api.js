// Calls to the server. A failure that nobody catches is shown to the reader.
import { byId, notify } from "./dom.js";

/** @type {((isThere: boolean) => void)[]} */
const listeners = [];

/** @param {(isThere: boolean) => void} listener is told when the server goes, and if it comes back */
export const whenServerChanges = (listener) => void listeners.push(listener);

export class Refusal extends Error {
  /**
   * @param {number} status is 0 if the server has gone
   * @param {{error?: string} & Partial<FileText>} reply
   */
  constructor(status, reply) {
    super(reply.error);
    this.status = status;
    this.reply = reply;
  }
}

/**
 * @template {keyof Replies} Name
 * @param {Name} name
 * @param {object} request
 * @param {RequestInit} options
 * @returns {Promise<Replies[Name]>}
 */
export async function call(name, request = {}, options = {}) {
  const response = await fetch(`api/${name}`, {
    method: "POST",
    headers: { "Content-Type": "application/json", "Accept-Language": document.documentElement.lang },
    body: JSON.stringify(request),
    ...options,
  }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  // A new server on the same port has another secret, and that is no use to this page either.
  const isThere = Boolean(reply) && response?.status !== 403;
  if (byId("gone").hidden !== isThere) {
    byId("gone").hidden = isThere;
    for (const listener of listeners) listener(isThere);
  }
  if (!response || !isThere) throw new Refusal(0, {});
  if (!response.ok) throw new Refusal(response.status, reply);
  return reply;
}

addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  if (event.reason.message) notify(event.reason.message);
});
