import type { Contract } from "../flow/contract.ts";
import { type Location, ROOT_KEY, type StateKey } from "../model.ts";
import { wordsOf } from "../names.ts";
import type { Rule } from "./rule.ts";
import { place, quote } from "./wording.ts";

const TOKEN_KINDS =
  "access|refresh|auth|oauth|bearer|api|id|session|jwt|bot|secret|private|personal|service|admin|user|github|gitlab|slack|discord|telegram|notion|stripe";
const SECRET_ENDING = new RegExp(
  `(^| )(authorization|password|passwd|passphrase|secret|(^|(${TOKEN_KINDS}|aws|google|db|database) )credentials?|jwt|apikey|connection string|(database|db) ur[il]|(session|auth) cookie|(api|secret|private|access|signing|encryption|service role|license|openai|anthropic|stripe) keys?|(${TOKEN_KINDS}) token)$`,
);
const NOT_A_VALUE = /^(has|is|needs?|requires?|use|show|missing|masked|redacted|hashed|encrypted)( |$)/;

export function soundsSecret(name: string): boolean {
  const words = wordsOf(name).join(" ");
  return SECRET_ENDING.test(words) && !NOT_A_VALUE.test(words);
}

function secretIn(contract: Contract, key: StateKey): { path: string[]; location: Location } | undefined {
  const { shape } = key.type;
  // An authorization that is no text is a decision, not a header.
  const mayBeText = /authorization$/i.test(key.name) ? shape === "text" : shape !== "choice" && shape !== "number";
  if (mayBeText && soundsSecret(key.name)) return { path: [], location: key.location };
  const declared = key.type.textFields.find(({ path }) => soundsSecret(path.at(-1) ?? ""));
  if (declared) return declared;
  for (const { write } of contract.writers(key.name)) {
    const fields = write.values.flatMap((value) => value.textFields ?? []);
    const field = fields.find(({ path, variable }) => soundsSecret(variable ?? "") || soundsSecret(path.at(-1) ?? ""));
    if (field) return { path: field.path, location: write.location };
  }
  return undefined;
}

export const secretInState: Rule = {
  id: "secret-in-state",
  summary: "A credential is kept in a key that a checkpointer stores",
  severity: "warning",
  preset: "recommended",
  *check(contract) {
    if (contract.checkpointer === "absent") return;
    for (const key of contract.keys.values()) {
      // An untracked key is stored all the same when it arrives as input.
      const isInput =
        contract.writesKnown && contract.writers(key.name).length === 0 && contract.readers(key.name).length > 0;
      const secret = key.lifetime === "untracked" && !isInput ? undefined : secretIn(contract, key);
      if (!secret) continue;
      yield {
        message: `${quote([key.name, ...secret.path].filter((part) => part !== ROOT_KEY).join("."))} holds a credential. A checkpointer stores it in clear text, and the thread's history keeps it even after the key is cleared.`,
        help: `Pass it as runtime context, which is not stored, and ${contract.dialect.words.readContext}.`,
        keys: [key.name],
        location: secret.location,
        related: [place(`${quote(key.name)} is checkpointed`, key.location)],
      };
    }
  },
};
