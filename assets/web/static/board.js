// What the board editor and the game share.
import { make } from "./dom.js";

/** @type {Record<string, {direction: string, down: number, across: number} | undefined>} */
export const ARROW_KEYS = {
  ArrowLeft: { direction: "left", down: 0, across: -1 },
  ArrowUp: { direction: "up", down: -1, across: 0 },
  ArrowRight: { direction: "right", down: 0, across: 1 },
  ArrowDown: { direction: "down", down: 1, across: 0 },
};

/**
 * @param {Rows} board is cut, or padded with gaps
 * @param {number} size
 */
export function resized(board, size) {
  const indices = [...Array(size).keys()];
  return indices.map((row) => indices.map((column) => board[row]?.[column] ?? 0));
}

/**
 * @param {HTMLElement} table
 * @param {Rows} board
 * @param {(text: string, row: number, column: number) => Node | string} contentOf
 */
export function drawBoard(table, board, contentOf = (text) => text) {
  table.replaceChildren(...board.map((tiles, row) => make("tr", {}, ...tiles.map((tile, column) =>
    make("td", { className: tile ? "" : "gap" }, contentOf(String(tile || "·"), row, column))))));
}
