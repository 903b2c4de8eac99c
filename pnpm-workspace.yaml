packages:
  - packages/*

verifyDepsBeforeRun: install

# The SQLite checkpointer asks for version 12, which downloads or compiles its native part. Version 13 ships it.
# package.json says the same to npm, which builds this package when it is installed from a git URL.
overrides:
  better-sqlite3: ^13.3.0
