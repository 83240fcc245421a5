// Keeps the editor and its file in step. Until the server has the text, the browser keeps a copy.
import { call, Refusal } from "./api.js";
import { byId, notify, say } from "./dom.js";
import { editor, replaceText, startText } from "./editor.js";

const SAVE_DELAY_MS = 400;
const POLL_MS = 1000;

/** @type {FileId | null} */
let file = null;
/** @type {FileText} what the editor's text was made from */
let base = { text: "", version: "" };
let copyKey = "";
let timer = 0;
/** @type {Promise<unknown>} */
let lastJob = Promise.resolve();

const isSaved = () => editor.getValue() === base.text;
const isInConflict = () => !byId("conflict").hidden;

/**
 * One job at a time, or a poll could take our own save for another editor's.
 * @template T
 * @param {() => Promise<T>} job
 */
function inTurn(job) {
  const outcome = lastJob.then(job);
  lastJob = outcome.catch(() => {});
  return outcome;
}

function keepCopy() {
  byId("save-state").textContent = say(isSaved() ? "saved" : "unsaved");
  if (isSaved()) localStorage.removeItem(copyKey);
  else localStorage.setItem(copyKey, JSON.stringify({ ...base, text: editor.getValue() }));
}

/** @param {FileText} stored */
function take({ text, version }) {
  replaceText(text);
  base = { text: editor.getValue(), version }; // The editor has its own line endings.
  byId("conflict").hidden = true;
  keepCopy();
}

/** @param {string} theirs */
function showConflict(theirs) {
  notify("");
  byId("their-text").textContent = theirs;
  byId("conflict").hidden = false;
  byId("output").scrollTop = 0;
}

/** @param {RequestInit} options */
async function save(options = {}) {
  if (!file || isSaved() || isInConflict()) return;
  const text = editor.getValue();
  try {
    const { version } = await call("save", { ...file, text, version: base.version }, options);
    base = { text, version };
  } catch (error) {
    if (!(error instanceof Refusal) || error.reply.text === undefined) throw error;
    if (error.reply.text !== text) return showConflict(error.reply.text);
    base = /** @type {FileText} */ (error.reply);
  }
  keepCopy();
}

async function poll() {
  if (!file) return;
  const stored = await call("file", file);
  if (!isSaved()) return save();
  if (stored.version === base.version && !isInConflict()) return;
  take(stored);
  notify(say("changed_elsewhere"));
}

/**
 * @param {FileId} next
 * @param {State} state
 */
export const openFile = (next, { workspace }) => inTurn(async () => {
  const stored = await call("file", next);
  await save().catch(() => {}); // The copy stays, for when that file is next opened.
  file = next;
  copyKey = JSON.stringify({ workspace, ...file }); // Workspaces share a port, and so a storage.
  /** @type {FileText | null} */
  const copy = JSON.parse(localStorage.getItem(copyKey) ?? "null");
  startText(stored.text);
  take(stored);
  if (!copy || copy.text === base.text) return;
  base.version = copy.version; // If the file has changed since, saving finds the conflict.
  replaceText(copy.text);
  notify(say("restored"));
});

/** Tells whether the file now holds what the editor does. */
export const saveNow = () => inTurn(async () => {
  await save();
  if (isInConflict()) byId("keep-mine").focus();
  return !isInConflict();
});

/**
 * @param {"save" | "reset"} name of a call that settles the file's text, and keeps a backup
 * @param {object} request
 */
export const rewrite = (name, request = {}) => inTurn(async () => {
  const reply = await call(name, { ...file, ...request });
  take(reply);
  notify(reply.message);
  editor.focus();
});

function pollForEver() {
  setTimeout(() => inTurn(poll).finally(pollForEver), POLL_MS);
}

editor.on("changes", () => {
  clearTimeout(timer);
  timer = setTimeout(() => inTurn(save), SAVE_DELAY_MS);
  keepCopy();
});
for (const keep of ["mine", "theirs"]) {
  byId(`keep-${keep}`).onclick = () => rewrite("save", { text: editor.getValue(), keep });
}
addEventListener("pagehide", () => save({ keepalive: true }));
pollForEver();
