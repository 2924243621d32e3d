// The service's default limits. The page stays inside them, and offers what it can beyond them.

export const LIMITS = Object.freeze({
  /** The largest n of /solve, /count, /hint and /explain. */
  list: 32,
  /** The largest n of /count. */
  count: 18,
  /** The most free rows of /hint. */
  hint: 14,
  /** The largest n at which /count takes any regions. */
  regions: 12,
  /** The largest n of `unique`. Above it, `offset` is limited too. */
  unique: 17,
  offset: 10_000,
  trace: 12,
  /** The largest n of /trace with `first`. */
  traceToFirst: 20,
  /** The most queens placed in /tree.svg. */
  tree: 2500,
  puzzle: 20,
  find: 1_000_000,
});
