import type { Gap, Graph } from "@contract-check/core";
import type { CallLink, Link, Operator, Program, Statement, Type } from "../ir/nodes.ts";
import type { Place } from "../ir/places.ts";
import type { Machine } from "./machine.ts";
import type { Scope } from "./scope.ts";
import type { Signal } from "./signals.ts";
import type { Tracing } from "./tracing.ts";
import type {
  Call,
  ClassValue,
  Closure,
  Constant,
  Element,
  Guard,
  Native,
  ObjectValue,
  Single,
  TypeReference,
  Value,
} from "./values.ts";

/** The evaluator's only way to the project's files. */
export interface Files {
  /** With a gap, the file cannot be relied on. */
  parsed(file: string): { program?: Program; gap?: Gap };
  text(file: string): string;
  matches(file: string, pattern: RegExp): boolean;
  resolve(specifier: string, importer: string): string | undefined;
  /** The files of the same package and language that contain a name. */
  mentioning(name: string, near: string): string[];
}

/** One source file. Nothing in it is evaluated until it is asked for. */
export interface Module {
  readonly program: Program;
  readonly scope: Scope;
  /** Runs one of its statements, unless that has happened. */
  run(statement: Statement): void;
  /** The whole of the module that an import in this one names. */
  load(specifier: string, at: Place): Value;
  importsFromLibrary(name: string): boolean;
  /** The project's file from which a name is imported. */
  fileBehind(name: string): string | undefined;
  /** The variables that it exports. */
  exportedVariables(): string[];
  /** Whether other files may reach what it declares under a name. */
  isPublic(name: string): boolean;
  /** The other names under which it imports something. */
  aliasesOf(name: string): string[];
}

/** What values do in one language. A method that takes a `Single` is called once for each alternative. */
export interface Semantics {
  dialect: Graph["dialect"];
  open(m: Machine, program: Program): Module;
  /** A name that nothing in the file declares. */
  global(m: Machine, name: string): Value;

  /** Whether a value is true, or the guard under which it is. */
  truth(m: Machine, value: Value): boolean | Guard;
  operate(m: Machine, operator: Operator, left: Value, right: Value, at: Place, inPlace: boolean): Value;
  operateOn(m: Machine, operator: Operator, operand: Value, at: Place): Value;
  member(m: Machine, target: Single, name: string, at: Place): Value;
  item(m: Machine, target: Value, key: Value, at: Place): Value;
  /** Assigns a member or an item, where that can be more than storing it. `ABSENT` deletes it. */
  assignPart?(m: Machine, owner: Value, link: Link, key: Value, value: Value, at: Place): void;
  /** How a constant is put into a text, if that is known. */
  spelling(value: Constant): string | undefined;
  /** What iterating over an object or a class gives, if it is more than unknown. */
  elements(m: Machine, value: ObjectValue | ClassValue, at?: Place): Element[] | undefined;

  /** A function or class from outside the project. `undefined` leaves the call unknown. */
  call(native: Native, call: Call): Value | undefined;
  /** A method of a list, a text, a promise and so on. */
  method(receiver: Value, name: string, call: Call): Value | undefined;
  /** What reading a function of a class from an instance or from the class gives. `undefined` passes it over. */
  bind(m: Machine, method: Closure, receiver: Value, at: Place): Value | undefined;
  /** Whether a handler for a type takes a signal. */
  catches(m: Machine, type: Value, signal: Signal): boolean;
  instantiate(type: ClassValue, call: Call): Value;
  /** The fields that an instance was not given, and that it reads from its class. */
  defaultsOf?(m: Machine, instance: ObjectValue): { name: string; value: Value }[];
  /** Runs the constructor of the class above `home`. */
  callSuper(home: ClassValue, self: ObjectValue, call: Call): Value;
  /** The project's class that a type names. */
  classOf(m: Machine, type: TypeReference): ClassValue | undefined;
  memberType(m: Machine, type: TypeReference, name: string): TypeReference | undefined;

  /** Matches code that makes a graph or adds to one. It only decides how much fuel code gets, and how soon it runs. */
  wiring: RegExp;
  /** Matches a file whose functions can pause a run or reach its state without being given it. They are never put off. */
  reachesRun: RegExp;
  /** Matches the names of methods that are never put off, whatever they are given. */
  eagerMethods: RegExp;
  /** Without it, a graph's callers are not looked for. */
  tracing?: Tracing;
  /** Whether a declared type admits only texts or only numbers, which no function can change. */
  scalarShapeOf?(type: Type): "text" | "number" | undefined;
  /** How a parameter that takes any value is declared. */
  anyValueType?: string;
  /** Whether a call only prints its arguments. */
  isLogging(call: CallLink): boolean;
  /** Whether a value is no list, where joining it to one throws. */
  isItem?(value: Value): boolean;
  /** The environment variable that a value was taken from. */
  environmentVariable(value: Value): string | undefined;
  /** What a value is, such as "an instance of Pool", if storing it would not keep it. */
  unstorable(m: Machine, value: Value): string | undefined;
}
