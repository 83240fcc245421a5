// The list of a problem's earlier attempts.
import { call } from "./api.js";
import { byId, make, say, timeInWords } from "./dom.js";

/**
 * A forgotten one keeps its row, so that it can be recalled, and no other slides under the pointer.
 * @param {Attempt} attempt
 * @param {(id: number) => void} open
 */
function rowOf({ id, when, accepted, headline }, open) {
  const verdict = make("span", { className: accepted ? "good" : "bad" }, headline);
  const opener = make("button", { className: "quiet", onclick: () => open(id) }, verdict);
  const toggle = make("button", { className: "quiet" }, say("forget"));
  toggle.onclick = async ({ detail }) => {
    if (detail > 1) return; // The second half of a double click.
    const isForgotten = !opener.disabled;
    await call(isForgotten ? "forget" : "recall", { id });
    opener.disabled = isForgotten;
    opener.replaceChildren(isForgotten ? say("forgotten") : verdict);
    toggle.textContent = say(isForgotten ? "recall" : "forget");
  };
  return make("li", {}, opener, make("small", {}, timeInWords(when)), toggle);
}

/**
 * @param {State} state
 * @param {string} problem
 * @param {(id: number) => void} open
 */
export function listAttempts({ attempts }, problem, open) {
  // One that is damaged has no problem, and must be listed to be forgotten.
  const own = attempts.filter((attempt) => [problem, ""].includes(attempt.problem));
  byId("attempts").replaceChildren(...own.map((attempt) => rowOf(attempt, open)));
  byId("history").hidden = own.length === 0;
}
