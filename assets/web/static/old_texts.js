// The list of the texts that the editor's file held before.
import { byId, make, notify, say, timeInWords } from "./dom.js";
import { oldTexts } from "./draft.js";
import { editor, replaceText } from "./editor.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("old-texts-dialog"));

/** @param {string} text */
function bringBack(text) {
  dialog.close();
  replaceText(text);
  notify(say("brought_back"));
  editor.focus();
}

byId("old-texts").onclick = async () => {
  const cards = (await oldTexts()).map(({ text, when }, index) =>
    make("details", { className: "card", open: index === 0 },
      make("summary", {}, say("old_text", { time: timeInWords(when), lines: text.trimEnd().split("\n").length })),
      make("p", {}, make("button", { onclick: () => bringBack(text) }, say("bring_back"))),
      make("pre", {}, text)));
  byId("old-texts-list").replaceChildren(...(cards.length > 0 ? cards : [say("no_old_texts")]));
  dialog.showModal();
};
