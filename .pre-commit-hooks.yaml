- id: contract-check
  name: contract-check
  description: Finds LangGraph state that is dropped, doubled, overwritten, mutated or leaked
  entry: contract-check --format concise
  args: [--max-warnings, "0"]
  language: node
  # pre-commit would otherwise take the Node on PATH, however old it is.
  language_version: 26.15.1
  files: \.(py|ipynb|[cm]?[jt]sx?|json|toml)$
  # A change to a schema causes findings in files that are not staged.
  pass_filenames: false
