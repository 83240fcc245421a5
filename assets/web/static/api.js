// Calls to the server. A failure that nobody catches is shown to the reader.
import { byId, notify } from "./dom.js";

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
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
    ...options,
  }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  byId("gone").hidden = Boolean(reply);
  if (!response || !reply) throw new Refusal(0, {});
  if (!response.ok) throw new Refusal(response.status, reply);
  return reply;
}

addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  if (event.reason.message) notify(event.reason.message);
});
