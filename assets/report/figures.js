// Sets moving each <figure> of report/moving_figure.cpp, which also holds all the words.
// A classic script, like game.js before it, since a browser loads no module from file://.
/* global game2048 */
"use strict";

const animateFigures = (() => {
  /**
   * What tools/lessons/start_data.cpp writes, and the reader then changes.
   * @typedef {object} State
   * @property {"stack" | "turn" | "walk" | "tree"} kind
   * @property {Rows} board
   * @property {Wall} direction Of all but a tree.
   * @property {number} moves Of a tree.
   * @property {Cuts} cuts Of a tree.
   * @property {{board: Rows, moves: number}[]} [examples]
   */
  /** @typedef {(name: string, values?: Record<string, string | number>) => string} Say */
  /** @typedef {{state: State, say: Say, changed: () => void, rebuild: () => void}} Figure */

  const lines = ["1×2", "1×3", "1×4", "1×5", "1×6", "1×7"];
  const boards = ["2×2", "3×3", "4×4", "5×5"];
  const sizes = { stack: lines, turn: boards, walk: [...lines, ...boards], tree: boards };
  const mostMoves = 10;
  const largestTile = 1024;
  const largestByClick = 64; // So that a few more clicks always lead back to a gap.

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
   * @param {(Node | string)[]} children
   */
  function make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  }

  /** @type {(name: string, label: string, onclick: () => void) => HTMLButtonElement} */
  const button = (name, label, onclick) => make("button", { type: "button", name, onclick }, label);
  /** @param {(Node | string)[]} children */
  const controls = (...children) => make("div", { className: "controls" }, ...children);
  /** @param {number} number */
  const grouped = (number) => number.toLocaleString(document.documentElement.lang || "en");

  /**
   * @param {Figure} figure
   * @param {string} name
   * @param {string[][]} options Each a value, and then its label if that differs.
   * @param {string} chosen
   * @param {(value: string) => void} choose
   */
  function menu({ say }, name, options, chosen, choose) {
    const select = make("select", { name }, ...options.map(([value, label]) =>
      new Option(label ?? value, value, false, value === chosen)));
    select.onchange = () => choose(select.value);
    return make("label", {}, say(name), select);
  }

  /**
   * @param {Rows} board
   * @param {string} className
   * @param {(cell: HTMLTableCellElement, place: Place) => void} [decorate]
   */
  function tableOf(board, className, decorate) {
    return make("table", { className: `tiles ${className}` }, ...board.map((tiles, row) =>
      make("tr", {}, ...tiles.map((tile, column) => {
        const cell = make("td", { className: tile === 0 ? "gap" : "" }, String(tile || "·"));
        decorate?.(cell, [row, column]);
        return cell;
      }))));
  }

  /**
   * The reader's board. It is one stop for Tab, and the arrow keys move within it.
   * @param {Figure} figure
   */
  function editor({ state: { board }, say, changed }) {
    /** @type {HTMLButtonElement[][]} */
    const buttons = board.map(() => []);
    return tableOf(board, "editor", (cell, [row, column]) => {
      const own = button(`cell-${row}-${column}`, "", () => {
        set(board[row][column] >= largestByClick ? 0 : doubled());
      });
      const doubled = () => Math.min(2 * board[row][column] || 2, largestTile);
      const halved = () => (board[row][column] > 2 ? board[row][column] / 2 : 0);
      const show = () => {
        const tile = board[row][column];
        own.textContent = String(tile || "·");
        own.setAttribute("aria-label",
          say("cell", { row: row + 1, column: column + 1, tile: tile || say("gap") }));
        cell.className = tile === 0 ? "gap" : "";
      };
      /** @param {number} tile */
      const set = (tile) => {
        board[row][column] = tile;
        show();
        changed();
      };
      /** @type {(down: number, across: number) => () => void} */
      const go = (down, across) => () => buttons[row + down]?.[column + across]?.focus();
      /** @type {Record<string, () => void>} */
      const keys = {
        ArrowLeft: go(0, -1), ArrowRight: go(0, 1), ArrowUp: go(-1, 0), ArrowDown: go(1, 0),
        "+": () => set(doubled()), "=": () => set(doubled()), "-": () => set(halved()),
        0: () => set(0), Delete: () => set(0), Backspace: () => set(0),
      };
      own.onkeydown = (event) => {
        if (event.key in keys && !event.ctrlKey && !event.metaKey && !event.altKey) {
          event.preventDefault();
          keys[event.key]();
        }
      };
      own.onfocus = () => buttons.flat().forEach((each) => (each.tabIndex = each === own ? 0 : -1));
      own.tabIndex = row + column === 0 ? 0 : -1;
      buttons[row].push(own);
      cell.replaceChildren(own);
      show();
    });
  }

  /** @param {State} state */
  const wallsFor = ({ board }) =>
    game2048.walls.filter((wall) => board.length > 1 || wall === "left" || wall === "right");

  /** @param {Figure} figure */
  function sizeMenu(figure) {
    const { state } = figure;
    const now = `${state.board.length}×${state.board[0].length}`;
    return menu(figure, "size", sizes[state.kind].map((size) => [size]), now, (size) => {
      const [height, width] = size.split("×").map(Number);
      state.board = Array.from({ length: height }, (_, row) =>
        Array.from({ length: width }, (_, column) => state.board[row]?.[column] ?? 0));
      state.direction = wallsFor(state).includes(state.direction) ? state.direction : "left";
      figure.rebuild();
    });
  }

  /** @type {(step: Step, say: Say) => HTMLElement[]} */
  function pictureOf(step, say) {
    const board = tableOf(step.board, `wall-${step.wall} ${step.says}`, (cell, place) => {
      cell.classList.toggle("ringed", String(place) === String(step.ringed));
      cell.append(step.merged?.map(String).includes(String(place)) ? "*" : "");
    });
    return !step.unread ? [board] : [
      make("small", {}, say("to_read")), tableOf(step.unread, "unread"),
      make("small", {}, say("stack")), board];
  }

  /**
   * @param {Figure} figure
   * @param {keyof typeof game2048.steps} kind
   */
  function stepper(figure, kind) {
    const { state, say } = figure;
    /** @type {Step[]} */
    let steps = [];
    let at = 0;
    const stage = make("div", { className: "stage" });
    const caption = make("p", { className: "caption" });
    const counter = make("small", {});
    const back = button("back", say("back"), () => show(at - 1));
    const next = button("next", say("next"), () => show(at + 1));
    caption.setAttribute("role", "status");

    /** @param {number} index */
    function show(index) {
      stage.classList.toggle("forwards", index > at && index < steps.length);
      at = Math.max(0, Math.min(index, steps.length - 1));
      stage.replaceChildren(...pictureOf(steps[at], say));
      caption.textContent =
        say(steps[at].says, { ...steps[at].values, direction: say(state.direction) });
      counter.textContent = say("step", { number: at + 1, count: steps.length });
      // Not `disabled`, which would take the keyboard's place away at the last step.
      back.setAttribute("aria-disabled", String(at === 0));
      next.setAttribute("aria-disabled", String(at === steps.length - 1));
    }

    const directions = wallsFor(state).map((wall) => [wall, say(wall)]);
    return {
      settings: [menu(figure, "direction", directions, state.direction, (wall) => {
        state.direction = /** @type {Wall} */ (wall);
        figure.changed();
      })],
      view: [stage, controls(back, next, counter), caption,
        kind === "walk" ? make("small", {}, say("merged")) : ""],
      update() {
        steps = game2048.steps[kind](state.board, state.direction);
        show(0);
      },
    };
  }

  /**
   * The branches below a board are made when it is opened, since there can be a million.
   * @param {Figure} figure
   * @param {Set<string>} opened The boards that are open, each named by the moves that lead to it.
   */
  function drawTree({ state, say }, opened) {
    const search = game2048.searchWith(state.cuts);
    const root = search.arriveAt(state.board, state.moves);
    const outcome = search.outcomeOf(root);

    /** @type {(branch: Branch, label: string, path: string) => HTMLElement} */
    function draw(branch, label, path) {
      const board = tableOf(branch.board, "small", (cell, [row, column]) => {
        cell.classList.toggle("ringed", branch.board[row][column] === (outcome.best || null));
      });
      if (branch.movesLeft === 0) {
        return make("div", { className: "leaf" }, make("small", {}, label), board);
      }
      const note = say(branch.cut ?? "below", {
        played: grouped(search.outcomeOf(branch).played),
        bound: game2048.boundOf(branch), best: branch.best,
      });
      const head = [board, make("span", {}, make("b", {}, label), make("small", {}, note))];
      if (branch.cut) {
        return make("div", { className: "cut" }, ...head);
      }
      const below = make("div", { className: branch.movesLeft === 1 ? "leaves" : "branches" });
      const fill = () => below.replaceChildren(...search.branchesOf(branch).map((next, index) =>
        draw(next, say(game2048.walls[index]), path + index)));
      const fold = make("details", { open: opened.has(path) }, make("summary", {}, ...head), below);
      fold.ontoggle = () => {
        opened[fold.open ? "add" : "delete"](path);
        if (fold.open && !below.hasChildNodes()) {
          fill();
        }
      };
      if (fold.open) {
        fill();
      }
      return fold;
    }

    return { ...outcome, drawing: draw(root, say("given"), "") };
  }

  /** @param {Figure} figure */
  function tree(figure) {
    const { state, say } = figure;
    const opened = new Set(state.moves === 2 ? ["", "0", "1", "2", "3"] : [""]);
    const stage = make("div", { className: "tree" });
    const count = make("p", { className: "count" });
    count.setAttribute("role", "status");

    /** @type {(cut: keyof Cuts, label: string) => HTMLElement} */
    const cutSwitch = (cut, label) => make("label", {}, make("input", {
      type: "checkbox", name: cut, checked: state.cuts[cut], onchange() {
        state.cuts[cut] = !state.cuts[cut];
        figure.changed();
      },
    }), label);
    const depths = Array.from({ length: mostMoves }, (_, index) => [String(index + 1)]);
    const examples = (state.examples ?? []).map(({ board, moves }, index) =>
      button(`example-${index}`, say("example", { size: board.length, moves }), () => {
        Object.assign(state, { board: board.map((row) => [...row]), moves });
        figure.rebuild();
      }));
    return {
      settings: [menu(figure, "moves", depths, String(state.moves), (moves) => {
        state.moves = Number(moves);
        figure.changed();
      }), ...examples],
      view: [controls(cutSwitch("idle", say("skip_idle")), cutSwitch("bound", say("use_bound"))),
        count, stage, make("small", {}, say("ringed"))],
      update() {
        const { played, best, drawing } = drawTree(figure, opened);
        const all = (4 ** (state.moves + 1) - 4) / 3;
        count.textContent = say("count", { played: grouped(played), all: grouped(all), best });
        stage.replaceChildren(drawing);
      },
    };
  }

  /** @param {HTMLElement} element */
  function animate(element) {
    /** @type {Record<string, string>} */
    const words = JSON.parse(element.dataset.words ?? "");
    /** @type {Say} */
    const say = (name, values = {}) =>
      words[name].replace(/{(\w+)}/g, (whole, key) => String(values[key] ?? whole));
    /** @type {() => State} */
    const start = () => JSON.parse(element.dataset.start ?? "");
    const panel = make("div", { className: "panel" });

    /** @param {State} state */
    function build(state) {
      /** @type {Figure} */
      const figure = { state, say, changed: () => update(), rebuild: () => build(state) };
      const { settings, view, update } =
        state.kind === "tree" ? tree(figure) : stepper(figure, state.kind);
      const focused = panel.querySelector(":focus")?.getAttribute("name");
      const reset = button("reset", say("reset"), () => build(start()));
      panel.replaceChildren(
        make("div", { className: "yours" }, make("b", {}, say("yours")), editor(figure),
          controls(sizeMenu(figure), ...settings, reset), make("small", {}, say("help"))),
        make("div", { className: "view" }, ...view));
      update();
      /** @type {HTMLElement | null} */ (panel.querySelector(`[name="${focused}"]`))?.focus();
    }

    build(start());
    element.dataset.kind = start().kind;
    element.append(panel);
  }

  /** @param {ParentNode} parent A figure in it that moves already is left as it is. */
  return (parent) => parent.querySelectorAll("figure.moving:not([data-kind])")
    .forEach((element) => animate(/** @type {HTMLElement} */ (element)));
})();

animateFigures(document);
