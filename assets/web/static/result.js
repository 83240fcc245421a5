// Shows a result, and steps through its replay. The server has escaped all of its html.
import { byId, field, notify, say } from "./dom.js";
import { markLeads, markLines } from "./editor.js";

const slider = field("replay-at");

/** @type {Result["replay"]} */
let replay = [];

/** @param {number} index */
function stepTo(index) {
  slider.valueAsNumber = index; // The slider keeps it in range.
  const { line, html } = replay[slider.valueAsNumber];
  const place = say("replay_step", { step: slider.valueAsNumber + 1, total: replay.length });
  slider.setAttribute("aria-valuetext", place);
  byId("replay-place").textContent = place;
  byId("replay-step").innerHTML = html;
  markLines("current-line", [line]);
}

export function clearResult() {
  byId("headline").textContent = "";
  byId("result").hidden = byId("onwards").hidden = true;
  markLines("current-line", []);
  markLeads([]);
}

/** @param {Result} result */
export function showResult(result) {
  clearResult();
  byId("headline").textContent = result.headline;
  byId("headline").className = result.accepted ? "good" : "bad";
  byId("afterwards").textContent = result.afterwards ?? "";
  byId("evidence").innerHTML = result.html;
  byId("result").hidden = false;
  replay = result.replay;
  slider.max = String(replay.length - 1);
  byId("replay").hidden = replay.length === 0;
  byId("stepper").hidden = replay.length === 1;
  byId("first-wrong").hidden = !replay.some((step) => step.is_wrong);
  if (replay.length > 0) stepTo(0);
  markLeads(result.locations);
  if (result.notice) notify(result.notice);
  byId("output").scrollTop = 0;
  byId("headline").scrollIntoView({ block: "nearest" });
}

slider.oninput = () => stepTo(slider.valueAsNumber);
byId("earlier").onclick = () => stepTo(slider.valueAsNumber - 1);
byId("later").onclick = () => stepTo(slider.valueAsNumber + 1);
byId("first-wrong").onclick = () => stepTo(replay.findIndex((step) => step.is_wrong));
byId("replay").onkeydown = ({ key, target }) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (by && target !== slider) stepTo(slider.valueAsNumber + by);
};
