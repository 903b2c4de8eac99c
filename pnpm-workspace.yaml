packages:
  - packages/*

verifyDepsBeforeRun: install
