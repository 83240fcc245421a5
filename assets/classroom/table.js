// Sorts and filters the table of students. The page is complete without it.
"use strict";
{
  const table = /** @type {HTMLTableElement} */ (document.getElementById("students"));
  const filter = /** @type {HTMLInputElement} */ (document.getElementById("filter"));
  const kind = /** @type {HTMLSelectElement} */ (document.getElementById("kind"));
  const shown = /** @type {HTMLElement} */ (document.getElementById("shown"));
  const rows = Array.from(table.tBodies[0].rows);
  const headers = Array.from(table.rows[0].cells);
  const collator = new Intl.Collator(undefined, { numeric: true });

  // The history keeps the view, so that Back from a student's page returns to it.
  const view = { text: "", kind: "", column: -1, sign: 1, ...history.state };

  // A row without points comes before 0.
  /** @type {(a: HTMLElement, b: HTMLElement) => number} */
  const compare = (a, b) => ("number" in a.dataset
    ? Number(a.dataset.number || -1) - Number(b.dataset.number || -1)
    : collator.compare(a.textContent || "", b.textContent || ""));

  // Without case or accents.
  /** @type {(text: string) => string} */
  const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

  const sort = () => {
    headers.forEach((header) => header.removeAttribute("aria-sort"));
    headers[view.column].setAttribute("aria-sort", view.sign === 1 ? "ascending" : "descending");
    table.tBodies[0].append(...[...rows].sort(
      (a, b) => view.sign * compare(a.cells[view.column], b.cells[view.column])));
  };

  const sift = () => {
    const wanted = view.text.trim();
    const words = folded(wanted).split(/[\s,]+/);
    for (const row of rows) {
      const is_of_kind = !view.kind || (row.dataset.kinds || "").split(" ").includes(view.kind);
      const name = folded(row.dataset.name || "");
      row.hidden = !is_of_kind || !words.every((word) => name.includes(word));
    }
    const terms = [view.kind && kind.selectedOptions[0].text, wanted].filter(Boolean);
    shown.textContent = terms.length === 0 ? "" : (shown.dataset.pattern || "")
      .replace("{count}", String(rows.filter((row) => !row.hidden).length))
      .replace("{filter}", () => terms.join(", "));
  };

  /** @type {(change: object) => void} */
  const remember = (change) => history.replaceState(Object.assign(view, change), "");

  headers.forEach((header, column) => header.addEventListener("click", () => {
    remember({ column, sign: column === view.column ? -view.sign : 1 });
    sort();
  }));
  for (const control of [filter, kind]) {
    control.addEventListener("input", () => {
      remember({ text: filter.value, kind: kind.value });
      sift();
    });
  }
  // A link to a part of this page starts a new entry in the history.
  window.addEventListener("hashchange", () => remember({}));

  filter.value = view.text;
  kind.value = view.kind;
  view.kind = kind.value; // After a rerun, nobody may be of that kind any more.
  sift();
  if (view.column >= 0) {
    sort();
  }
}
