// One run at a time, with its progress and a way to cancel it.
import { call } from "./api.js";
import { byId, notify, say } from "./dom.js";
import { clearResult, showResult } from "./result.js";

const POLL_MS = 250;

/** @type {string | null} the run whose result the reader is waiting for */
let awaited = null;

/** @param {Replies["progress"]} progress */
function showProgress({ done, total, waiting }) {
  if (total > 0) byId("progress").setAttribute("value", String(done / total));
  else byId("progress").removeAttribute("value");
  const stage = total > 0 ? "counted" : "running";
  byId("progress-text").textContent = say(waiting ? "waiting" : stage, { done, total });
}

/** @param {string} run */
async function follow(run) {
  const progress = await call("progress", { run });
  if (run !== awaited) return;
  showProgress(progress);
  setTimeout(follow, POLL_MS, run);
}

function stopWaiting() {
  if (document.activeElement === byId("cancel")) byId("undo").focus();
  byId("running").hidden = true;
  awaited = null;
}

export function abandonRun() {
  if (awaited) call("cancel", { run: awaited }, { keepalive: true });
  stopWaiting();
}

/**
 * Runs, and shows the result. Gives null if the reader has gone on to something else.
 * @param {object} request
 */
export async function runAndShow(request) {
  abandonRun();
  const run = crypto.randomUUID();
  awaited = run;
  notify("");
  clearResult();
  showProgress({ done: 0, total: 0, waiting: false });
  byId("running").hidden = false;
  setTimeout(follow, POLL_MS, run);
  try {
    const result = await call("run", { run, ...request });
    if (run !== awaited) return null;
    showResult(result);
    return result;
  } catch (error) {
    if (run !== awaited) return null;
    throw error;
  } finally {
    if (run === awaited) stopWaiting();
  }
}

byId("cancel").onclick = () => call("cancel", { run: awaited });
addEventListener("pagehide", abandonRun);
