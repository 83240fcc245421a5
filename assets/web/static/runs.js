// One run at a time, with its progress and a way to cancel it.
import { call } from "./api.js";
import { byId, notify, say } from "./dom.js";
import { editor } from "./editor.js";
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
  if (run !== awaited) return;
  const progress = await call("progress", { run });
  if (run !== awaited) return;
  byId("running").hidden = false;
  showProgress(progress);
  setTimeout(follow, POLL_MS, run);
}

function stopWaiting() {
  if (document.activeElement === byId("cancel")) byId("undo").focus();
  byId("running").hidden = true;
  awaited = null;
}

// A page that is left sees its calls fail, so only an answer shows that a run is over.
function cancelUnanswered() {
  const run = sessionStorage.getItem("run");
  if (run) call("cancel", { run }, { keepalive: true });
}

export function abandonRun() {
  cancelUnanswered(); // It may be from before a reload.
  sessionStorage.removeItem("run");
  stopWaiting();
}

/**
 * Gives null if the reader has gone on to something else.
 * @template {"run" | "play"} Name
 * @param {Name} name
 * @param {object} request
 * @param {number} patience in milliseconds, before the progress is shown
 */
export async function awaitRun(name, request, patience = 0) {
  abandonRun();
  const run = crypto.randomUUID();
  awaited = run;
  sessionStorage.setItem("run", run);
  notify("");
  showProgress({ done: 0, total: 0, waiting: false });
  byId("running").hidden = patience > 0;
  setTimeout(follow, patience || POLL_MS, run);
  try {
    const reply = await call(name, { run, ...request });
    if (run !== awaited) return null;
    sessionStorage.removeItem("run");
    return reply;
  } catch (error) {
    if (run !== awaited) return null;
    throw error;
  } finally {
    if (run === awaited) stopWaiting();
  }
}

/** @param {object} request is about the text that the editor holds now */
export async function runAndShow(request) {
  const text = editor.getValue();
  clearResult();
  const result = await awaitRun("run", request);
  if (result) showResult(result, text);
  return result;
}

byId("cancel").onclick = () => call("cancel", { run: awaited });
addEventListener("pagehide", cancelUnanswered);
