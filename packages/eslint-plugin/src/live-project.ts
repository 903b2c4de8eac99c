import {
  BASELINE_FILE,
  type Config,
  CONFIG_FILE,
  InputError,
  type Policy,
  Project,
  readPolicy,
  review,
  type Review,
  stampOf,
} from "@contract-check/analyzer";
import { remember } from "@contract-check/core";
import { type Overrides, withOverrides } from "./overrides.ts";

export const NO_CONFIG: Config = { preset: "recommended", ignore: [] };

/** A root's policy, or why it cannot be read. An editor has to outlive a config file that is half typed. */
export function policyAt(root: string): Policy | InputError {
  try {
    return readPolicy(root);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** A project that is kept between lints, with its policy and its latest reviews. */
export class LiveProject {
  project: Project;
  policy: Policy | InputError = { config: NO_CONFIG };
  private policyStamp?: string;
  private ignore: string[] = [];
  private edited?: string;
  private reviews = new WeakMap<object, Map<string, Review>>();

  constructor(private readonly root: string) {
    this.project = new Project(root, { isLongLived: true });
    this.refresh();
  }

  refresh(): void {
    const stamp = [CONFIG_FILE, BASELINE_FILE].map((name) => stampOf(`${this.root}/${name}`)).join();
    if (stamp !== this.policyStamp) {
      this.policyStamp = stamp;
      this.policy = policyAt(this.root);
      this.reviews = new WeakMap();
    }
    const ignore = this.policy instanceof InputError ? this.ignore : this.policy.config.ignore;
    if (ignore.join("\n") === this.ignore.join("\n")) return this.project.refresh();
    this.ignore = ignore;
    this.project = new Project(this.root, { ignore, isLongLived: true });
  }

  /** ESLint does not say when a buffer is discarded, so a text counts only until another file is linted. */
  edit(file: string, text: string): void {
    if (file !== this.edited) this.discard();
    this.edited = file;
    this.project.setBuffer(file, text);
  }

  discard(): void {
    if (this.edited !== undefined) this.project.setBuffer(this.edited, undefined);
    this.edited = undefined;
  }

  review(overrides: Overrides): Review | InputError {
    const { project, policy } = this;
    if (policy instanceof InputError) return policy;
    const config = withOverrides(policy.config, overrides);
    const known = remember(this.reviews, project.analyze(), () => new Map());
    return remember(known, JSON.stringify(config), () => review(project, { ...policy, config }));
  }
}
