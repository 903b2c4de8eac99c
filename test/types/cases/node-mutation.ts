import { Annotation } from "@langchain/langgraph";
import { node } from "contract-check/types";
import { SchemaState, State, ZodState } from "./states.ts";

node(State, (state) => {
  state.topic = "bees"; // error: Cannot assign to 'topic' because it is a read-only property
  state.count++; // error: Cannot assign to 'count'
  state.plan.title += "!"; // error: Cannot assign to 'title'
  state.plan.steps[0]!.done = true; // error: Cannot assign to 'done'
  delete state.plan.owner; // error: cannot be a read-only property
  state.log[0] = "x"; // error: StateList<"log", string>' only permits reading
  state.log.length = 0; // error: Cannot assign to 'length'
  state.messages[0]!.content = "x"; // error: Cannot assign to 'content'
  state.messages[0]!.additional_kwargs.seen = true; // error: only permits reading
  return {};
});

node(State, (state) => {
  state.log.push("x"); // error: This call mutates state key 'log'. Change a copy and return it.
  state.log.pop(); // error: mutates state key 'log'
  state.log.shift(); // error: mutates state key 'log'
  state.log.unshift("x"); // error: mutates state key 'log'
  state.log.splice(0, 1); // error: mutates state key 'log'
  state.log.sort(); // error: mutates state key 'log'
  state.log.reverse(); // error: mutates state key 'log'
  state.log.fill(""); // error: mutates state key 'log'
  state.log.copyWithin(0, 1); // error: mutates state key 'log'
  state.messages.pop(); // error: mutates state key 'messages'
  state.tags?.push("x"); // error: mutates state key 'tags'
  state.plan.steps[0]?.notes.push("x"); // error: mutates state key 'plan'
  return {};
});

// Through aliases, loops, callbacks and shallow copies.
node(State, ({ plan, tags }) => {
  const list = tags ?? [];
  list.push("x"); // error: mutates state key 'tags'
  for (const step of plan.steps) step.done = true; // error: Cannot assign to 'done'
  plan.steps.forEach((step) => step.notes.pop()); // error: mutates state key 'plan'
  const copy = { ...plan };
  copy.steps.pop(); // error: mutates state key 'plan'
  [...plan.steps][0]!.done = true; // error: Cannot assign to 'done'
  return {};
});

node(SchemaState, (state) => ({ log: state.log.sort() })); // error: mutates state key 'log'
node(ZodState, (state) => ({ log: state.log.sort() })); // error: mutates state key 'log'

type Json = string | number | null | Json[] | { [name: string]: Json };
interface Tree {
  name: string;
  children: Tree[];
}
class Client {
  private calls = 0;
  call() {
    return this.calls++;
  }
}

const Varied = Annotation.Root({
  byId: Annotation<Map<string, { hits: number }>>,
  seen: Annotation<Set<string>>,
  due: Annotation<Date>,
  scores: Annotation<Record<string, number[]>>,
  pair: Annotation<[string, { hits: number }]>,
  some: Annotation<[{ hits: number }, ...{ hits: number }[]]>,
  fixed: Annotation<readonly { hits: number }[]>,
  tree: Annotation<Tree>,
  json: Annotation<Json>,
  client: Annotation<Client>,
  bytes: Annotation<Uint8Array>,
  id: Annotation<string & { brand: "id" }>,
  anything: Annotation<unknown>,
  pending: Annotation<Promise<string>>,
  link: Annotation<URL>,
});

node(Varied, (state) => {
  state.byId.set("a", { hits: 1 }); // error: mutates state key 'byId'
  state.byId.get("a")!.hits++; // error: Cannot assign to 'hits'
  state.seen.add("a"); // error: mutates state key 'seen'
  state.seen.clear(); // error: mutates state key 'seen'
  state.due.setFullYear(2000); // error: mutates state key 'due'
  state.scores.a = []; // error: only permits reading
  state.scores.a?.push(1); // error: mutates state key 'scores'
  state.pair[0] = "a"; // error: Cannot assign to '0'
  state.pair[1].hits++; // error: Cannot assign to 'hits'
  state.some[0].hits++; // error: Cannot assign to 'hits'
  state.fixed[0]!.hits++; // error: Cannot assign to 'hits'
  state.tree.children[0]!.children[0]!.children[0]!.children[0]!.children[0]!.children.pop(); // error: mutates state key 'tree'
  return {};
});

// Every read-only value still passes for its original type.
node(Varied, async (state) => {
  const original: typeof Varied.State = state;
  const [name, { hits }] = state.pair;
  state.client.call();
  return { ...state, due: new Date(state.due), json: [original.json, name.length + hits, await state.pending] };
});

// The repairs: change a copy.
node(State, (state) => {
  const tags = [...(state.tags ?? [])];
  tags.push("x");
  const plan = { ...state.plan };
  plan.title = "new";
  plan.steps = plan.steps.map((step) => ({ ...step, done: true, notes: [...step.notes, "x"] }));
  return { tags: tags.sort(), plan, log: state.log.slice().reverse(), count: state.count + 1 };
});

node(State, (state) => {
  const plan = structuredClone<typeof State.State.plan>(state.plan);
  plan.steps.pop();
  return { plan };
});
