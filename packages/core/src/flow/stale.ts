import { behaviorsOf, isBlank, isNode, isUnderstood } from "../behavior.ts";
import { reachable } from "../collections.ts";
import { END, START } from "../model.ts";
import type { Caller, Condition, GraphNode, Outcome, Router, StateKey, ValueFacts } from "../model.ts";
import { wordsOf } from "../names.ts";
import { replacesByReducer } from "../schemas.ts";
import { turnWithout } from "./callers.ts";
import type { Contract, NodeWrite } from "./contract.ts";
import { linksOf } from "./links.ts";

type Decider = GraphNode | Router;

/** A flag that a node sets on some paths and leaves on others, and the decision that then finds the old value. */
export interface StaleFlag {
  decider: Decider;
  set: NodeWrite;
  /** The return that leaves the key as it was. */
  leaves: Outcome;
  /** The caller of the next turn; absent where the value is from an earlier lap. */
  caller?: Caller;
}

export interface StaleCounter {
  decider: Decider;
  count: NodeWrite;
  caller: Caller;
}

/** What such keys say holds for one attempt. Others, such as a name or "verified", are kept on purpose. */
const PASSING =
  /^(errors?|err|fail\w*|invalid|rejected|blocked|flagged|unsafe|violations?|needs|should|retry|abort\w*|cancel\w*|escalat\w+|skip\w*|feedback|critique|issues?|problems?|flaws?)$/;
const PER_RUN = /^(attempts?|retry|retries|tries|calls?|iterations?|loops?|laps?|steps?|revisions?|rewrites?)$/;
const PER_THREAD = /^(total|turns?|thread|session|conversation|lifetime|quota|budget|free|daily|all)$/;
const SETTLED =
  /ed$|^(has|done|seen|known|sent|paid|ready|complete|once|ever|consent|opt|prefers|vip|premium|member|admin|mode|valid|ok)$/;
const BLANKS = new Set(["nullish", "null", "0", '""', "false"]);

const isNamed = ({ name }: StateKey, pattern: RegExp): boolean => wordsOf(name).some((word) => pattern.test(word));
const nameOf = (decider: Decider): string => (isNode(decider) ? decider.name : decider.source);

/** Whether a test of a key holds once a value that is not blank is in it, if that can be told. */
function holdsFor({ equals, holds }: Condition, value: ValueFacts): boolean | undefined {
  if (equals === undefined) return holds;
  if (BLANKS.has(equals)) return !holds;
  return value.form === "constant" ? (JSON.stringify(value.constant) === equals) === holds : undefined;
}

/** The ways of a graph while one value stays in a key. */
class Flagged {
  constructor(
    private readonly contract: Contract,
    private readonly key: string,
    private readonly value: ValueFacts,
  ) {}

  allows = ({ when }: { when: Condition[] }): boolean =>
    when.every((condition) => condition.tests !== this.key || holdsFor(condition, this.value) !== false);

  /** Where a decider goes because of the value. */
  targetsOf({ outcomes }: Decider): string[] {
    const needs = (when: Condition[]): boolean =>
      when.some((condition) => condition.tests === this.key && holdsFor(condition, this.value));
    return outcomes.flatMap(({ when, routes }) =>
      routes
        .filter((route) => this.allows({ when: [...when, ...route.when] }) && needs([...when, ...route.when]))
        .map(({ target }) => target),
    );
  }

  /** Where it goes for other reasons. */
  avoidedBy(decider: Decider): string[] {
    const taken = this.targetsOf(decider);
    return decider.outcomes
      .flatMap(({ routes }) => routes.map(({ target }) => target))
      .filter((one) => !taken.includes(one));
  }

  after = (name: string): string[] => {
    const { graph } = this.contract;
    const edges = graph.edges.filter(({ sources }) => sources.includes(name)).map(({ target }) => target);
    return [...edges, ...behaviorsOf(graph).flatMap((one) => (nameOf(one) === name ? this.routesOf(one) : []))];
  };

  private routesOf({ outcomes }: Decider): string[] {
    return outcomes.filter(this.allows).flatMap(({ routes }) => routes.filter(this.allows).map(({ target }) => target));
  }
}

/** Whether a write is known not to be blank, or is made only to tell of something. */
function sets({ node, outcome, write }: NodeWrite): boolean {
  const isFailure = outcome.inCatch || write.inCatch === true;
  // What a node's last return always writes is its result, which may well be empty.
  const isException =
    write.when.length > 0 ||
    node.outcomes.some(
      ({ location, inCatch }) =>
        !inCatch && location.file === outcome.location.file && location.line > outcome.location.line,
    );
  const isFilled = ({ form, rendered, length, properties, isFilled }: ValueFacts): boolean =>
    form === "constant" || Boolean(rendered || length || properties || isFilled);
  return write.values.every(
    (value) => !isBlank(value) && (isFilled(value) || isFailure || (isException && value.carries.length === 0)),
  );
}

/** A return that is an answer of the node's own, and has nothing under the key. */
function leavingOutcome(
  contract: Contract,
  { node, outcome: setting }: NodeWrite,
  key: string,
  flagged: Flagged,
): Outcome | undefined {
  const writers = contract.writers(key);
  const isLeft = (outcome: Outcome): boolean =>
    !writers.some((one) => one.outcome === outcome && one.write.when.length === 0) &&
    !outcome.inCatch &&
    // A node that looks at the flag and passes it on knows that it is there.
    !outcome.when.some(({ keys }) => keys?.includes(key));
  return (
    node.outcomes.filter(flagged.allows).findLast((outcome) => isLeft(outcome) && outcome !== setting) ??
    (isLeft(setting) ? setting : undefined)
  );
}

function mayClear(contract: Contract, key: StateKey, node: GraphNode, like: ValueFacts, decider: Decider): boolean {
  const differs = (value: ValueFacts): boolean =>
    decider.outcomes.some(({ when }) =>
      when.some(
        (condition) => condition.tests === key.name && holdsFor(condition, value) !== holdsFor(condition, like),
      ),
    );
  return (
    !isUnderstood(node) ||
    node.mutations.some((mutation) => mutation.key === key.name) ||
    contract.writers(key.name).some((one) => one.node === node && (!sets(one) || one.write.values.some(differs)))
  );
}

function staleAt(contract: Contract, key: StateKey, set: NodeWrite, decider: Decider): StaleFlag | undefined {
  const { graph } = contract;
  const value = set.write.values[0]!;
  const flagged = new Flagged(contract, key.name, value);
  const [targets, avoided] = [flagged.targetsOf(decider), flagged.avoidedBy(decider)];
  const leaves = leavingOutcome(contract, set, key.name, flagged);
  if (!leaves || targets.length === 0) return undefined;
  const isCleared = (names: Set<string>): boolean =>
    graph.nodes.some((node) => names.has(node.name) && mayClear(contract, key, node, value, decider));
  const isPassing = isNamed(key, PASSING) || set.outcome.inCatch;

  const later = reachable(targets, flagged.after);
  if (later.has(set.node.name)) {
    const lap = new Set([...later].filter((name) => reachable([name], flagged.after).has(nameOf(decider))));
    // Coming straight back is a retry, whatever the key is called.
    const isRetry =
      targets.some((target) => linksOf(graph).mustFollow([target]).has(set.node.name)) && avoided.length > 0;
    return (isPassing || isRetry) && !isCleared(lap) ? { decider, set, leaves } : undefined;
  }

  const caller = key.lifetime === "stored" && !key.resetsEachRun ? turnWithout(contract, key.name) : undefined;
  if (!caller || !reachable([START], flagged.after).has(set.node.name)) return undefined;
  if (set.node.reads.some((read) => read.key === key.name) || isCleared(new Set(graph.nodes.map(({ name }) => name))))
    return undefined;
  // An answer that ends the turn, where the other way would have worked one out.
  const answers = (name: string): boolean =>
    contract.writers(key.name).some(({ node }) => node.name === name && !node.interrupts && node.outcomes.length === 1);
  const isAnswer = targets.every((target) => target === END) && avoided.some(answers);
  // A verdict on this turn's input, unless its name says that something has been settled, or it only skips a step.
  const given = new Set(caller.input?.entries.map((entry) => entry.key));
  const isVerdict =
    value.constant === true &&
    !isNamed(key, SETTLED) &&
    set.node.reads.some((read) => given.has(read.key)) &&
    !targets.some((target) => target !== END && linksOf(graph).mayFollow(avoided).has(target));
  return isPassing || isAnswer || isVerdict ? { decider, set, leaves, caller } : undefined;
}

export function staleFlag(contract: Contract, key: StateKey): StaleFlag | undefined {
  const { graph } = contract;
  if (key.lifetime === "one-step" || (key.reducer && !replacesByReducer(key))) return undefined;
  const testers = behaviorsOf(graph).filter(({ outcomes }) =>
    outcomes.some(({ when, routes }) =>
      routes.some((route) => [...when, ...route.when].some(({ tests }) => tests === key.name)),
    ),
  );
  for (const set of testers.length > 0 ? contract.writers(key.name) : []) {
    if (set.write.via !== "property" || !sets(set) || contract.sendsTo(set.node).length > 0) continue;
    const next = linksOf(graph).mustFollow([set.node.name]);
    for (const decider of testers.filter((one) => one !== set.node && next.has(nameOf(one)))) {
      const found = staleAt(contract, key, set, decider);
      if (found) return found;
    }
  }
  return undefined;
}

/** A count that only ever rises on a thread, although it limits what one run may do. */
export function staleCounter(contract: Contract, key: StateKey): StaleCounter | undefined {
  const { graph, steps } = contract;
  const { name } = key;
  const writers = contract.writers(name);
  const rises = (value: ValueFacts): boolean =>
    value.form === "other" && value.carries.some((one) => one.key === name && !one.call);
  const isStep = ({ constant }: ValueFacts): boolean => typeof constant === "number" && constant > 0;
  // `(count ?? 0) + 1` has a constant for its first value.
  const counts = ({ write: { values } }: NodeWrite): boolean =>
    key.reducer?.kind === "sum"
      ? values.every(isStep)
      : values.some(rises) && values.every((value) => rises(value) || isStep(value));
  const [count] = writers;
  const isNumber = key.type.shape === "number" || typeof key.initial?.constant === "number";
  if (!count || !isNumber || key.lifetime !== "stored" || key.resetsEachRun || isNamed(key, PER_THREAD))
    return undefined;
  if (!contract.writesKnown || !writers.every(counts)) return undefined;
  const loops = steps.precedes(count.node, count.node) && !graph.nodes.some((node) => node.interrupts);
  const caller = loops || isNamed(key, PER_RUN) ? turnWithout(contract, name) : undefined;
  const decider = behaviorsOf(graph).find(({ outcomes }) =>
    outcomes.some(({ when, routes }) =>
      routes.some((route) =>
        [...when, ...route.when].some(({ keys, involves, tests }) => !tests && (keys ?? involves)?.includes(name)),
      ),
    ),
  );
  return caller && decider && { decider, count, caller };
}
