export { check, InputError } from "@contract-check/analyzer";
export type { CheckOptions, Report, ReportedFinding, ReportedFix, ReportedGraph } from "@contract-check/analyzer";
export type {
  Edge,
  Gap,
  Graph,
  GraphNode,
  Location,
  Reducer,
  RelatedPlace,
  Router,
  Schema,
  Severity,
  StateKey,
} from "@contract-check/core";
