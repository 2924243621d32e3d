// A hint for a position: one step from /explain, told in stages. The first says where to look and
// the second why; after a wrong move there is one stage, which shows the mistake.

import { Problem } from "./api.js";
import { fromColumns, includes, spellCells, without } from "./cells.js";
import { orRefusal } from "./loader.js";
import * as marks from "./marks.js";
import { cellsWith, contentOf, CROSS, EMPTY, premisesOf, put, QUEEN } from "./position.js";
import { cellsOfUnit, spellPuzzle } from "./rules.js";
import { listed, place } from "./words.js";

/** @typedef {import("./position.js").Move} Move */
/** @typedef {import("./position.js").Position} Position */

/**
 * @typedef {object} Stage
 * @property {Verdict} verdict
 * @property {SVGElement[]} marks
 * @property {Cell[]} [covered] The cells that its marks fill.
 * @property {Unit["id"][]} [named] The units that its words name.
 * @property {string} button What the Hint button offers next.
 */

/** @typedef {{stages: Stage[], result: Position}} Hint `result` has the hint carried out. */

const MOST_MISTAKES_LISTED = 3;

/** As in "rows 1 and 2, and region B". @param {Unit[]} units */
function nameUnits(units) {
  const names = [...new Set(units.map(({ kind }) => kind))].map((kind) => {
    const ids = units.filter((unit) => unit.kind === kind).map(({ id }) => id);
    return `${kind}${ids.length > 1 ? "s" : ""} ${listed(ids)}`;
  });
  return names.join(units.length > names.length ? ", and " : " and ");
}

/**
 * @param {Puzzle} puzzle
 * @param {Position} position
 * @param {import("./api.js").Deduction} step
 * @returns {Hint}
 */
function stepHint(puzzle, position, step) {
  const { text, units, within = [], place: queen, remove, chain = [] } = step;
  const areas = units.map((unit) => cellsOfUnit(puzzle, unit));
  const outlines = areas.map(marks.outline);
  const placed = queen ? [queen] : [];
  const forced = chain.flatMap((next) => (next.place ? [next.place] : []));
  const around = within.flatMap((unit) => cellsOfUnit(puzzle, unit));
  /** @type {Stage} */
  const where = {
    verdict: { tone: "warn", title: `Look at ${nameUnits(units)}`, text: "What follows there?" },
    marks: [marks.dimAllBut(areas.flat(), puzzle.n), ...outlines],
    named: units.map(({ id }) => id),
    button: "Show why",
  };
  const title = queen
    ? "Place a queen"
    : `Rule out ${remove.length > 1 ? "these cells" : "this cell"}`;
  /** @type {Stage} */
  const why = {
    verdict: { tone: "warn", title, text, points: chain.map((next) => next.text) },
    marks: [
      marks.dimAllBut([...areas.flat(), ...around, ...placed, ...remove, ...forced], puzzle.n),
      ...placed.map(marks.lit),
      ...outlines,
      ...[...placed, ...forced].map(marks.hollowQueen),
      ...remove.map(marks.suggestedCross),
    ],
    covered: [...placed, ...forced, ...remove],
    named: [step, ...chain]
      .flatMap((one) => [...one.units, ...(one.within ?? [])])
      .map(({ id }) => id),
    button: "Do it",
  };
  const crossed = put(position, remove, CROSS, { byHint: true });
  return { stages: [where, why], result: put(crossed, placed, QUEEN, { byHint: true }) };
}

/**
 * @param {Position} position
 * @param {Cell[]} mistakes
 * @param {string} cross What the view calls one.
 * @returns {Hint}
 */
function mistakeHint(position, mistakes, cross) {
  const names = mistakes
    .slice(0, MOST_MISTAKES_LISTED)
    .map(
      (cell) => `the ${contentOf(position, cell) === QUEEN ? "queen" : cross} at ${place(cell)}`,
    );
  const more = mistakes.length > names.length ? [`${mistakes.length - names.length} more`] : [];
  const title = mistakes.length > 1 ? `${mistakes.length} mistakes` : "A mistake";
  const text = `The board cannot be finished like this. Take back ${[...names, ...more].join("; ")}.`;
  /** @type {Stage} */
  const stage = {
    verdict: { tone: "bad", title, text },
    marks: [
      marks.dimAllBut(mistakes, position.n),
      ...mistakes.map(marks.ring),
      ...mistakes.filter((cell) => contentOf(position, cell) === CROSS).map(marks.cross),
    ],
    covered: mistakes,
    button: "Take back",
  };
  return { stages: [stage], result: put(position, mistakes, EMPTY) };
}

/** @type {(position: Position, title: string, text: string) => Hint} */
const noHint = (position, title, text) => ({
  stages: [{ verdict: { tone: "warn", title, text }, marks: [], button: "Close" }],
  result: position,
});

/** The puzzle that has `moves` among its clues. @type {(puzzle: Puzzle, moves: Move[]) => Puzzle} */
const given = (puzzle, moves) => ({
  ...puzzle,
  queens: [...puzzle.queens, ...cellsWith(moves, QUEEN)],
  blocked: [...puzzle.blocked, ...cellsWith(moves, CROSS)],
});

/**
 * @param {Client} client
 * @param {Puzzle} puzzle
 * @param {Move[]} moves
 */
function explain(client, puzzle, moves) {
  const [queens, crosses] = [QUEEN, CROSS].map((content) => spellCells(cellsWith(moves, content)));
  return client.ask("explain", { ...spellPuzzle(puzzle), moves: queens, marks: crosses, limit: 1 });
}

/**
 * The moves that left no solution when they were made. The service takes all queens as played
 * before any cross, so it is asked about one such stretch at a time.
 * @type {(client: Client, puzzle: Puzzle, moves: Move[]) => Promise<Cell[]>}
 */
async function mistakesInOrder(client, puzzle, moves) {
  const end = moves.findIndex(
    (move, i) => move.content === QUEEN && moves[i - 1]?.content === CROSS,
  );
  const stretch = end < 0 ? moves : moves.slice(0, end);
  const { mistakes } = await explain(client, puzzle, stretch);
  const sound = stretch.filter(({ cell }) => !includes(mistakes, cell));
  const later =
    end < 0 ? [] : await mistakesInOrder(client, given(puzzle, sound), moves.slice(end));
  return [...mistakes, ...later];
}

/** @type {typeof fetchHint} */
async function findHint(client, puzzle, position, cross) {
  const { solutions, mistakes, steps } = await explain(client, puzzle, position.moves);
  if (solutions === "none") {
    return noHint(position, "No solution", "No moves can finish this board.");
  }
  if (mistakes.length > 0) {
    const isPlain =
      solutions === "one" || mistakes.every((cell) => contentOf(position, cell) === QUEEN);
    const blamed = isPlain ? mistakes : await mistakesInOrder(client, puzzle, premisesOf(position));
    return mistakeHint(position, blamed, cross);
  }
  if (steps.length > 0) {
    return stepHint(puzzle, position, steps[0]);
  }
  // No rule applies, as on an empty chessboard, so the hint is a queen of some solution.
  const played = given(puzzle, position.moves);
  const { columns } = await client.ask("find", spellPuzzle(played));
  const [queen] = without(fromColumns(columns ?? []), played.queens);
  const text = `No rule settles a cell here, but a queen at ${place(queen)} leads to a solution.`;
  const units = [{ kind: "row", id: queen[0] }];
  const hint = stepHint(puzzle, position, { text, units, place: queen, remove: [] });
  hint.stages[0].verdict.text = "Nothing is forced yet, so try a queen there.";
  return hint;
}

/**
 * @param {Client} client
 * @param {Puzzle} puzzle
 * @param {Position} position It is not solved.
 * @param {string} cross What the view calls one.
 * @returns {Promise<Hint>}
 */
export async function fetchHint(client, puzzle, position, cross) {
  const hint = await orRefusal(findHint(client, puzzle, position, cross));
  if (!(hint instanceof Problem)) {
    return hint;
  }
  if (hint.code !== "too_large") {
    return noHint(position, "No hint", hint.message);
  }
  // That the crosses leave no solution can be far easier to show than which one is to blame.
  const crosses = position.moves.filter(({ content }) => content === CROSS);
  const answer = await orRefusal(explain(client, given(puzzle, crosses), []));
  if (answer instanceof Problem || answer.solutions !== "none") {
    return noHint(position, "No hint", "It is too hard for the server. Make or undo a move first.");
  }
  return noHint(position, "Too much is ruled out", "No solution avoids those cells. Free some.");
}
