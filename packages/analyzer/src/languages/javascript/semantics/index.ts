import { mapEntries } from "../../../collections/maps.ts";
import { getItem, getMember } from "../../../evaluator/members.ts";
import type { Semantics } from "../../../values/semantics.ts";
import { isUndecided, truthGuard } from "../../../values/splits.ts";
import { type ClassValue, isNullish, MAP, type TypeReference, UNDEFINED } from "../../../values/values.ts";
import { ts } from "../compiler.ts";
import { callNative } from "../library/index.ts";
import { libraryMethod } from "../library/methods.ts";
import { bind, callSuper, instantiate } from "./classes.ts";
import { memberOf } from "./members.ts";
import { JavaScriptModule } from "./modules.ts";
import { operate, operateOn } from "./operators.ts";
import { TRACING } from "./tracing.ts";
import { alternativesOf, classNodeOf, lookUpType, membersOf, referenceTo, written } from "./types.ts";
import { unstorableValue } from "./unstorable.ts";

function classOf(type: TypeReference): ClassValue | undefined {
  const classes = alternativesOf(written(type)).flatMap(({ node, scope }): ClassValue[] => {
    const named = ts.isTypeReferenceNode(node) ? lookUpType(node.typeName, scope) : undefined;
    if (!named || "name" in named || !ts.isClassDeclaration(named.declaration)) return [];
    return [{ kind: "class", node: classNodeOf(named.declaration), scope: named.scope }];
  });
  return classes.length === 1 ? classes[0] : undefined;
}

const ENVIRONMENT = "global.process.env.";

export const SEMANTICS: Semantics = {
  dialect: "javascript",
  open: (m, program) => new JavaScriptModule(m, program),
  global: (m, name) => (name === "undefined" ? UNDEFINED : { kind: "native", path: `global.${name}`, module: "" }),
  truth: (_, value) => (value.kind === "constant" ? Boolean(value.value) : !isUndecided(value) || truthGuard(value)),
  operate,
  operateOn,
  member: memberOf,
  spelling: (value) => (isNullish(value) ? undefined : String(value.value)),
  item: (m, target, key, at) => getItem(m, target, key, at, (name) => getMember(m, target, String(name), at)),
  elements: (m, object, at) => (object.kind === "object" && object.tag === MAP ? mapEntries(m, object, at) : undefined),
  call: callNative,
  method: libraryMethod,
  bind,
  catches: () => true,
  instantiate,
  callSuper,
  classOf: (_, type) => classOf(type),
  memberType(_, type, name) {
    const member = membersOf(written(type)).find((one) => one.name === name)?.type;
    return member && referenceTo(member);
  },
  wiring: /\.(add(Node|Edge|ConditionalEdges|Sequence)|compile)\s*[(<]|\bnew \w*Graph\b/,
  reachesRun: /\b(interrupt|NodeInterrupt|getCurrentTaskInput|pushMessage)\b[^;]*?from\s*["'](npm:)?@?langchain/,
  tracing: TRACING,
  anyValueType: "unknown",
  eagerMethods: /^invoke$/,
  isLogging: ({ isMethod, isNew, name = "" }) =>
    isMethod === true && !isNew && /^(log|debug|info|warn|error|trace|dir|verbose)$/.test(name),
  environmentVariable: (value) =>
    value.kind === "native" && value.path.startsWith(ENVIRONMENT) ? value.path.slice(ENVIRONMENT.length) : undefined,
  unstorable: (_, value) => unstorableValue(value),
};
