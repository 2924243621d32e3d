// The types that many modules use, which JSDoc may name with no import. Only tsc reads this.

type Answers = import("./api.js").Answers;
type Cell = import("./cells.js").Cell;
type Client = import("./loader.js").Client;
type Conflict = import("./rules.js").Conflict;
type Link = import("./link.js").Link;
type Puzzle = import("./rules.js").Puzzle;
type Scene = import("./board.js").Scene;
type Search = import("./watch-algorithms.js").Search;
type Unit = import("./rules.js").Unit;
type Verdict = import("./verdict.js").Verdict;
