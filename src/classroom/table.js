// Sorts and filters the table of students. The page is complete without it.
"use strict";
{
  const table = /** @type {HTMLTableElement} */ (document.getElementById("students"));
  const filter = /** @type {HTMLInputElement} */ (document.getElementById("filter"));
  const shown = /** @type {HTMLElement} */ (document.getElementById("shown"));
  const rows = Array.from(table.tBodies[0].rows);
  const headers = Array.from(table.rows[0].cells);
  const collator = new Intl.Collator(undefined, { numeric: true });

  /** @type {(row: HTMLTableRowElement, column: number) => string} */
  const textOf = (row, column) => row.cells[column].textContent || "";

  /** @type {(header: HTMLTableCellElement, column: number) => void} */
  const sortBy = (header, column) => {
    const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    headers.forEach((other) => other.removeAttribute("aria-sort"));
    header.setAttribute("aria-sort", sign === 1 ? "ascending" : "descending");
    rows.sort((a, b) => sign * collator.compare(textOf(a, column), textOf(b, column)));
    table.tBodies[0].append(...rows);
  };
  headers.forEach((header, column) => header.addEventListener("click", () => sortBy(header, column)));

  filter.addEventListener("input", () => {
    const wanted = filter.value.trim().toLowerCase();
    for (const row of rows) {
      row.hidden = !headers.some((_, column) => textOf(row, column).toLowerCase().includes(wanted));
    }
    shown.textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length} shown`;
  });
}
