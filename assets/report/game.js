// The chapters' methods, as the steps that figures.js shows. It touches no page and holds no words.
// tests/browser/test_book.py holds it to the reference.
/* exported game2048 */
"use strict";

/** @typedef {number[][]} Rows A board, or a line as its one row. */
/** @typedef {"left" | "up" | "right" | "down"} Wall */
/** @typedef {[row: number, column: number]} Place */
/**
 * @typedef {object} Step
 * @property {string} says The name of its caption's template.
 * @property {Record<string, number>} [values] For that template.
 * @property {Rows} board
 * @property {Wall} wall
 * @property {Place} [ringed]
 * @property {Place[]} [merged]
 * @property {Rows} [unread] What has yet to reach the stack.
 */
/** @typedef {{idle: boolean, bound: boolean}} Cuts */
/**
 * A board of the search tree.
 * @typedef {object} Branch
 * @property {Rows} board
 * @property {number} movesLeft
 * @property {number} best The largest tile found so far, this board's included.
 * @property {"cut_idle" | "cut_bound" | null} cut
 */

const game2048 = (() => {
  /** @type {Wall[]} Clockwise, which is also the order of the search. */
  const walls = ["left", "up", "right", "down"];

  /** @param {Rows} board */
  const copyOf = (board) => board.map((row) => [...row]);
  /** @param {Rows} board */
  const largestTile = (board) => Math.max(...board.map((row) => Math.max(...row)));
  /** @param {Rows} board */
  const turned = (board) => board[0].map((_, column) => board.map((row) => row[column]).reverse());

  /**
   * The places of each line, from the wall outwards.
   * @param {Rows} board
   * @param {Wall} wall
   */
  function linesFrom(board, wall) {
    /** @type {(row: number, column: number) => Place} */
    const place = (row, column) => [row, column];
    const lines = wall === "left" || wall === "right"
      ? board.map((tiles, row) => tiles.map((_, column) => place(row, column)))
      : board[0].map((_, column) => board.map((_, row) => place(row, column)));
    return wall === "left" || wall === "up" ? lines : lines.map((line) => line.reverse());
  }

  /**
   * @param {Rows} board
   * @param {Wall} wall
   */
  function move(board, wall) {
    const moved = board.map((row) => row.map(() => 0));
    for (const line of linesFrom(board, wall)) {
      const tiles = line.map(([row, column]) => board[row][column]).filter((tile) => tile !== 0);
      for (const [row, column] of line) {
        const tile = tiles.shift() ?? 0;
        moved[row][column] = tile === tiles[0] ? tile + (tiles.shift() ?? 0) : tile;
      }
    }
    return moved;
  }

  /** @type {(line: Rows, wall: Wall) => Step[]} */
  function stackSteps(line, wall) {
    const unread = copyOf(line);
    /** @type {number[]} */
    const stack = [];
    /** @param {number[]} tiles */
    const fromWall = (tiles) => [wall === "left" ? [...tiles] : [...tiles].reverse()];
    /** @type {Step[]} */
    const steps = [{ says: "stack_start", board: [[]], wall, unread: line }];
    let topHasMerged = false;
    for (const [, column] of linesFrom(line, wall)[0].filter(([, at]) => line[0][at] !== 0)) {
      const [tile, top] = [line[0][column], stack[stack.length - 1]];
      /** @type {boolean} */
      const merges = tile === top && !topHasMerged;
      const push = tile === top ? "push_finished" : top ? "push_unequal" : "push_first";
      stack.push(merges ? tile + (stack.pop() ?? 0) : tile);
      topHasMerged = merges;
      unread[0][column] = 0;
      steps.push({
        says: merges ? "merge" : push, values: { tile, top, sum: 2 * tile },
        board: fromWall(stack), wall, unread: copyOf(unread),
        ringed: merges ? [0, wall === "left" ? stack.length - 1 : 0] : undefined,
      });
    }
    const withGaps = line[0].map((_, index) => stack[index] ?? 0);
    return [...steps, { says: "add_gaps", board: fromWall(withGaps), wall, unread }];
  }

  /** @type {(board: Rows, wall: Wall) => Step[]} */
  function turnSteps(board, wall) {
    /** @type {Step[]} */
    const steps = [{ says: "turn_start", board, wall }];
    let says = "turn";
    for (let turns = 1; turns <= 4; ++turns) {
      if (wall === "down") {
        board = move(board, wall);
        steps.push({ says: "push_down", board, wall });
        says = "turn_on";
      }
      board = turned(board);
      wall = walls[(walls.indexOf(wall) + 1) % 4];
      steps.push({ says: turns === 4 ? "turned_back" : says, board, wall });
    }
    return steps;
  }

  /** @type {(given: Rows, wall: Wall) => Step[]} */
  function walkSteps(given, wall) {
    const board = copyOf(given);
    /** @type {Place[]} */
    const merged = [];
    /** @type {Step[]} */
    const steps = [];
    /** @type {(says: string, ringed?: Place, values?: Step["values"]) => void} */
    const record = (says, ringed, values) => {
      steps.push({ says, values, board: copyOf(board), wall, ringed, merged: [...merged] });
    };
    /** @param {Place} place */
    const tileAt = ([row, column]) => board[row][column];

    /** @type {(line: Place[], at: number) => void} */
    function walk(line, at) {
      const [here, next, tile] = [line[at], line[at - 1], tileAt(line[at])];
      if (at === 0) {
        return record("stop_wall", here, { tile });
      }
      const ahead = tileAt(next);
      if (ahead !== 0 && (ahead !== tile || merged.includes(next))) {
        return record(ahead === tile ? "stop_flagged" : "stop_unequal", here, { tile, ahead });
      }
      board[here[0]][here[1]] = 0;
      board[next[0]][next[1]] += tile;
      if (ahead === tile) {
        merged.push(next);
        return record("walk_merge", next, { tile, sum: 2 * tile });
      }
      record("walk_on", next, { tile });
      walk(line, at - 1);
    }

    record("walk_start");
    for (const line of linesFrom(board, wall)) {
      line.forEach((place, at) => tileAt(place) !== 0 && walk(line, at));
    }
    record("walk_end");
    return steps;
  }

  /** @param {Branch} branch */
  const boundOf = ({ board, movesLeft }) => largestTile(board) * 2 ** movesLeft;

  /**
   * Chapter 8's search, which can be looked into at any board.
   * @param {Cuts} cuts
   */
  function searchWith(cuts) {
    /** @type {Map<string, {played: number, best: number}>} Boards recur, so a count is kept. */
    const known = new Map();

    /** @type {(board: Rows, movesLeft: number, bestBefore?: number) => Branch} */
    function arriveAt(board, movesLeft, bestBefore = 0) {
      const best = Math.max(bestBefore, largestTile(board));
      const branch = { board, movesLeft, best, cut: null };
      const isHopeless = cuts.bound && movesLeft > 0 && boundOf(branch) <= best;
      return isHopeless ? { ...branch, cut: "cut_bound" } : branch;
    }

    /** @type {(branch: Branch) => Branch[]} One for each of `walls`, or none. */
    function branchesOf({ board, movesLeft, best, cut }) {
      return cut || movesLeft === 0 ? [] : walls.map((wall) => {
        const next = arriveAt(move(board, wall), movesLeft - 1, best);
        if (cuts.idle && movesLeft > 1 && String(next.board) === String(board)) {
          next.cut = "cut_idle";
        }
        best = outcomeOf(next).best;
        return next;
      });
    }

    /** @type {(branch: Branch) => {played: number, best: number}} */
    function outcomeOf(branch) {
      if (branch.cut || branch.movesLeft === 0) {
        return { played: 0, best: branch.best };
      }
      const key = `${branch.board} ${branch.movesLeft} ${branch.best}`;
      const outcome = known.get(key) ?? branchesOf(branch).map(outcomeOf).reduce(
        (sum, { played, best }) => ({ played: sum.played + 1 + played, best }),
        { played: 0, best: branch.best });
      known.set(key, outcome);
      return outcome;
    }

    return { arriveAt, branchesOf, outcomeOf };
  }

  const steps = { stack: stackSteps, turn: turnSteps, walk: walkSteps };
  return { walls, move, steps, boundOf, searchWith };
})();
