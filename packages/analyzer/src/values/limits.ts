// Every bound on the analyzer's work. None may hide code: past it, a value becomes unknown or a condition is forgotten.

/** Counted in expressions. Once it is spent, calls are no longer followed and the graph has a gap. */
export const FUEL = {
  /** For all graphs of one file, so that generated code cannot hold up a check. */
  file: 15_000_000,
  wiring: 400_000,
  node: 120_000,
  /** Code of which a graph can have dozens: a function that calls it, or a tool that a node picks and runs by hand. */
  oneOfMany: 50_000,

  /** What calls that are made only for their effects must leave of a node's, so that its result is still read. */
  reserve: 10_000,
  /** A call, made while wiring, of a function that does no wiring itself. */
  aside: 4_000,
  /** A value that is good to know. If this is not enough, it stays put off. */
  glance: 600,
  /** Callers of a graph's function that led to no graph. The rest are not tried, which is a gap. */
  callers: 30_000,
  /** A node that takes less is read again for each graph, which costs less than comparing what it can reach. */
  worthKeeping: 300,
};

export const LIMITS = {
  // Calls. Past these, a call is not followed.

  /** Levels of calls and lazy declarations; each costs a dozen frames of the real stack. */
  depth: 160,
  /**
   * A function that calls itself on unknown values soon shows nothing new. Wiring that counts may nest deeper, and so may
   * wrappers such as `retry(retry(step))`.
   */
  recursion: { inNode: 2, inWiring: 3, nested: 12 },
  /** Every guard on the path slows down each later test. */
  guardsAtCall: 64,

  /** Positions that a spread of unknown length fills; further parameters are unset. */
  spreadArguments: 4,
  /** Parameters that get a placeholder when no caller is known. */
  unknownArguments: 24,
  /** Classes above a class, which may be a circle. Members beyond are unknown. */
  lineage: 20,

  // Conditions. Past these, some are forgotten, so more seems possible.

  /** Guards that early exits may leave on the path. */
  path: 32,
  /** Compound tests that are checked against a new condition, counting back from the latest. */
  recentTests: 16,
  /** Alternatives of a value that a compound test keeps apart. */
  testCases: 10,
  /** Guards of an assignment whose opposites are worked out for the old value. */
  ways: 6,
  /** Characters in the subject of a part, and of a compound test. Longer ones get a fresh subject. */
  partSubject: 200,
  testSubject: 300,
  /** Alternatives of a cell that still know which assignment replaces them. */
  trackedOptions: 24,
  /** Alternatives from which equal ones are merged. */
  tidyFrom: 12,
  /** Items or properties in all versions of a variable's list or object. Past it, they are joined into one. */
  versions: 48,
  /** Items that may or may not be in a list whose length is worked out case by case. */
  uncertainItems: 4,

  // Values. Past these, the value is unknown.

  /** Alternatives of one value. */
  options: 300,
  /** Items of a list. */
  elements: 20_000,
  /** Items of which one is picked at an unknown position, and entries of a table that an unknown key looks up. */
  candidates: 64,
  table: 256,
  /** Unread spreads and computed keys of one object. It stays open, so further ones add nothing. */
  openParts: 8,
  /** Characters of a text, and the texts that one template can spell. */
  text: 10_000,
  spellings: 16,
  /** Texts that are joined into a known one. */
  joined: 32,
  /** Alternatives of an operand that are worked out one by one, as in `(list ?? []).length - 1`. More would multiply. */
  operands: 2,
  /** State values that a sum or a text remembers. */
  addends: 16,
  /** Laps of a loop, or items of a range, that are counted. The rest stand for any number. */
  laps: 10_000,
  /** Times that a loop's body is evaluated while it goes on changing things in new ways. */
  widenings: 6,
  /** Levels of a deep copy. */
  copyDepth: 4,
  /** Levels of a value that is made from a validator's schema, and the choices of one of its fields. */
  sampleDepth: 2,
  sampleChoices: 16,
  /** Results of a list of updates. Past it, the node's writes count as not understood. */
  combinations: 64,

  // Searches. Past these, what lies further is not looked at.

  /** Levels and parts of a value that are searched for state, builders and secrets. */
  lookDepth: 3,
  lookWidth: 200,
  /** Levels and members of a declared type that are searched for secrets and live objects. */
  typeDepth: 3,
  typeMembers: 400,
  /** Aliases that are followed to a type, and the alternatives that are read of one. */
  aliases: 8,
  typeAlternatives: 64,
  /** Levels of callers, and of abstract heirs, that are tried for a graph that its own function does not complete. */
  callers: 3,
  heirs: 4,
  /** Places through which a graph is traced to its callers, the steps from a value to the graph in it, and the callers that are read. */
  trail: 2_000,
  access: 5,
  callerUnits: 40,
  /** Callers of the functions that only pass on a graph's input or result. */
  outerCallers: 6,
  /** Imports between a function and a file that is taken to call it. */
  barrels: 3,
  /** Modules that are searched for a name behind `import *`. */
  starImports: 1_000,
  /** Functions through which a Python function's first use is looked for, to know which of a name's bindings it sees. */
  firstUse: 12,
  /** Words that spell what a node looked at, and the readings of one node that are kept. Past them, it is read again. */
  fingerprint: 50_000,
  readings: 16,
  /** Graphs from one factory that lie inside each other. The next is a gap. */
  nestedGraphs: 8,
  /** Gaps that are listed for one unknown thing. More would bury the others. */
  causes: 3,
};

export const TOO_LARGE = "the code is too large or too deeply nested to follow";
