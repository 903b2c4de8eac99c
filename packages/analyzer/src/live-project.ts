import { remember } from "@contract-check/core";
import { BASELINE_FILE } from "./policy/baseline.ts";
import { type Config, CONFIG_FILE } from "./policy/config.ts";
import { type Policy, readPolicy, review, type Review } from "./policy/review.ts";
import { Project } from "./project/project.ts";
import { stampOf } from "./project/sources.ts";
import { InputError } from "./system/input-error.ts";
import { childOf } from "./system/paths.ts";

/** A root's policy, or why it cannot be read. An editor has to outlive a config file that is half typed. */
export function policyAt(root: string, buffers?: ReadonlyMap<string, string>): Policy | InputError {
  try {
    return readPolicy(root, buffers);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** A project that an editor keeps open, with its unsaved texts, its policy and its latest reviews. */
export class LiveProject {
  project: Project;
  private policy: Policy | InputError;
  private readonly policyFiles: string[];
  private policyStamp: string;
  private readonly buffers = new Map<string, string>();
  private ignore: string[] = [];
  private reviews = new WeakMap<object, Map<string, Review>>();

  constructor(readonly root: string) {
    this.policyFiles = [CONFIG_FILE, BASELINE_FILE].map((name) => childOf(root, name));
    this.policyStamp = this.policyFiles.map(stampOf).join();
    this.policy = policyAt(root);
    this.project = this.open();
  }

  /** Looks at the disk again. */
  refresh(): void {
    const stamp = this.policyFiles.map(stampOf).join();
    if (stamp !== this.policyStamp) this.readPolicy();
    this.policyStamp = stamp;
    this.project.refresh();
  }

  /** Puts a text in the place of a file, or with `undefined` goes back to the disk. */
  setBuffer(file: string, text: string | undefined): void {
    if (text === undefined) this.buffers.delete(file);
    else this.buffers.set(file, text);
    if (this.policyFiles.includes(file)) this.readPolicy();
    else this.project.setBuffer(file, text);
  }

  /** The very same object until something that bears on it changes. `adjust` stands between the config and the rules. */
  review(adjust = (config: Config): Config => config): Review | InputError {
    const { project, policy } = this;
    if (policy instanceof InputError) return policy;
    const config = adjust(policy.config);
    const known = remember(this.reviews, project.analyze(), () => new Map());
    return remember(known, JSON.stringify(config), () => review(project, { ...policy, config }));
  }

  private readPolicy(): void {
    const policy = (this.policy = policyAt(this.root, this.buffers));
    this.reviews = new WeakMap();
    if (policy instanceof InputError || policy.config.ignore.join("\n") === this.ignore.join("\n")) return;
    this.project = this.open();
  }

  private open(): Project {
    if (!(this.policy instanceof InputError)) this.ignore = this.policy.config.ignore;
    const project = new Project(this.root, { ignore: this.ignore, isLongLived: true });
    for (const [file, text] of this.buffers) if (!this.policyFiles.includes(file)) project.setBuffer(file, text);
    return project;
  }
}
