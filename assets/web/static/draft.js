// The one owner of the editor's text: which file it is, and which version it was made from. Whatever
// is replaced by anything but typing goes to the server's history.
import { call, Refusal, whenServerChanges } from "./api.js";
import { byId, notify, say } from "./dom.js";
import { editor, isComposing, replaceText, startText } from "./editor.js";
import { keepCopy, takeCopies } from "./unsaved.js";

const SAVE_DELAY_MS = 400;
const POLL_MS = 1000;
const TYPING = ["+input", "+delete", "*compose", "undo", "redo"];

/** @type {FileId | null} */
let file = null;
let workspace = "";
/** @type {FileText} what the editor's text was made from */
let base = { text: "", version: "" };
/** @type {FileText | null} another editor's text, while the reader has yet to choose */
let theirs = null;
/** The last text that the server has, in the file or in its history. */
let delivered = "";
/** @type {string[]} texts that were replaced, and that the server does not have yet */
let displaced = [];
let timer = 0;
/** @type {Promise<unknown>} */
let lastJob = Promise.resolve();

const isSaved = () => editor.getValue() === base.text;
const isSafe = () => editor.getValue() === delivered && displaced.length === 0;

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

function showState() {
  byId("save-state").textContent = say(isSaved() ? "saved" : "unsaved");
  byId("conflict").hidden = !theirs;
  byId("their-text").textContent = theirs?.text ?? "";
  byId("rescue").hidden = isSafe();
  keepCopy({ workspace, file }, isSafe() ? null : { ...base, text: editor.getValue(), displaced });
}

/** @param {FileText} stored */
function take({ text, version }) {
  replaceText(text);
  base = { text: editor.getValue(), version }; // The editor has its own line endings.
  delivered = base.text;
  theirs = null;
  showState();
}

async function save() {
  while (file && displaced.length > 0) {
    await call("keep", { ...file, text: displaced[0] }).catch(unlessTooLarge);
    displaced.shift();
  }
  const text = editor.getValue();
  if (!file || text === delivered) return showState();
  try {
    const { version } = await call("save", { ...file, text, version: base.version });
    base = { text, version };
    theirs = null;
  } catch (error) {
    if (!(error instanceof Refusal) || error.reply.text === undefined) throw error;
    if (!theirs) byId("output").scrollTop = 0;
    theirs = /** @type {FileText} */ (error.reply);
    notify("");
  }
  delivered = text;
  showState();
}

/** @param {unknown} error */
function unlessTooLarge(error) {
  if (!(error instanceof Refusal) || error.status !== 413) throw error;
}

async function poll() {
  if (!file) return;
  const stored = await call("file", file);
  if (!isSafe()) return save();
  if (theirs && stored.text !== delivered) {
    theirs = stored;
    showState();
  } else if ((theirs || stored.version !== base.version) && !isComposing()) {
    take(stored);
    notify(say("changed_elsewhere"));
  }
}

/**
 * Gives the server what a tab could not. Each becomes the file's text if the file has not changed.
 * @param {FileId} next
 * @param {State} state
 */
function deliverCopies(next, state) {
  return takeCopies({ workspace: state.workspace, file: next }, async (copy) => {
    for (const text of copy.displaced) await call("keep", { ...next, text }).catch(unlessTooLarge);
    await call("save", { ...next, text: copy.text, version: copy.version }).catch((error) => {
      if (error.reply?.text === undefined) unlessTooLarge(error);
    });
  });
}

/**
 * @param {FileId} next
 * @param {State} state
 */
export const openFile = (next, state) => inTurn(async () => {
  if (JSON.stringify(next) === JSON.stringify(file)) return;
  await save().catch(() => {}); // The copy stays, for when that file is next opened.
  const hadCopies = await deliverCopies(next, state);
  const stored = await call("file", next);
  await save().catch(() => {}); // The reader may have typed meanwhile.
  [file, workspace, displaced] = [next, state.workspace, []];
  startText(stored.text);
  take(stored);
  if (hadCopies) notify(say("restored"));
});

/** Tells whether the file now holds what the editor does. */
export const saveNow = () => inTurn(async () => {
  await save();
  if (theirs) byId("keep-mine").focus();
  return !theirs;
});

export const resetFile = () => inTurn(async () => {
  const reply = await call("reset", { ...file });
  take(reply);
  notify(reply.message);
  editor.focus();
});

export const oldTexts = () => inTurn(async () => {
  await save();
  return (await call("history", { ...file })).texts;
});

function pollForEver() {
  setTimeout(() => inTurn(poll).finally(pollForEver), POLL_MS);
}

editor.on("beforeChange", (_, { from, to, origin }) => {
  const removes = editor.getRange(from, to);
  // A key that takes the place of several lines is no more typing than a paste is.
  const isTyping = TYPING.includes(origin ?? "") && !(to.line - from.line > 1 && origin?.startsWith("+"));
  if (removes && !isTyping) displaced.push(editor.getValue());
});
editor.on("changes", () => {
  clearTimeout(timer);
  timer = setTimeout(() => inTurn(save), displaced.length > 0 ? 0 : SAVE_DELAY_MS);
  showState();
});
byId("keep-mine").onclick = () => inTurn(async () => {
  if (!theirs) return;
  displaced.push(theirs.text);
  [base, delivered] = [theirs, theirs.text];
  await save();
  editor.focus();
});
byId("keep-theirs").onclick = () => inTurn(async () => {
  if (theirs) take(theirs);
  editor.focus();
});
byId("rescue").onclick = () => {
  byId("rescue").setAttribute("href", URL.createObjectURL(new Blob([editor.getValue()])));
};
whenServerChanges((isThere) => editor.setOption("readOnly", !isThere || !file));
addEventListener("pagehide", () => {
  const text = editor.getValue();
  if (file && text !== delivered) call("save", { ...file, text, version: base.version }, { keepalive: true });
});
pollForEver();
