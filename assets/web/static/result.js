// Shows a result, and steps through its replay. The server has escaped all of its html.
import { byId, field, notify, say } from "./dom.js";
import { editor, markLeads, markLines } from "./editor.js";

const slider = field("replay-at");

/** @type {Result["replay"]} */
let replay = [];
/** @type {{result: Result, text: string, isStale?: boolean} | null} with the text that it is of */
let shown = null;

// A pass and its marks hold only for that very text. A failure stays, to be mended by.
function followText() {
  if (!shown) return;
  const isStale = editor.getValue() !== shown.text;
  if (isStale === shown.isStale) return;
  shown.isStale = isStale;
  byId("stale").hidden = !isStale || shown.result.accepted;
  byId("headline").hidden = byId("result").hidden = isStale && shown.result.accepted;
  markLines("current-line", []);
  markLeads(isStale ? [] : shown.result.locations);
}

/** @param {number} index */
function stepTo(index) {
  slider.valueAsNumber = index; // The slider keeps it in range.
  const { line, html } = replay[slider.valueAsNumber];
  const place = say("replay_step", { step: slider.valueAsNumber + 1, total: replay.length });
  slider.setAttribute("aria-valuetext", place);
  byId("replay-place").textContent = place;
  byId("replay-step").innerHTML = html;
  if (!shown?.isStale) markLines("current-line", [line]);
}

export function clearResult() {
  shown = null;
  byId("headline").textContent = "";
  byId("result").hidden = byId("stale").hidden = true;
  markLines("current-line", []);
  markLeads([]);
}

/**
 * @param {Result} result
 * @param {string} text that it is of
 */
export function showResult(result, text) {
  clearResult();
  shown = { result, text };
  byId("headline").textContent = result.headline;
  byId("headline").className = result.accepted ? "good" : "bad";
  byId("afterwards").textContent = result.afterwards ?? "";
  byId("evidence").innerHTML = result.html;
  replay = result.replay;
  slider.max = String(replay.length - 1);
  byId("replay").hidden = replay.length === 0;
  byId("stepper").hidden = replay.length === 1;
  byId("first-wrong").hidden = !replay.some((step) => step.is_wrong);
  if (replay.length > 0) stepTo(0);
  followText();
  if (result.notice) notify(result.notice);
  byId("output").scrollTop = 0;
  byId("headline").scrollIntoView({ block: "nearest" });
  // The boards say most, and the headline stays in view above them.
  if (getComputedStyle(byId("headline")).position === "sticky") {
    byId("evidence").querySelector(".boards")?.scrollIntoView({ block: "nearest" });
  }
}

editor.on("changes", followText);
slider.oninput = () => stepTo(slider.valueAsNumber);
byId("earlier").onclick = () => stepTo(slider.valueAsNumber - 1);
byId("later").onclick = () => stepTo(slider.valueAsNumber + 1);
byId("first-wrong").onclick = () => stepTo(replay.findIndex((step) => step.is_wrong));
byId("replay").onkeydown = ({ key, target }) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (by && target !== slider) stepTo(slider.valueAsNumber + by);
};
