- id: opscope
  name: opscope lint
  description: Checks ActionScript 3 as the compiler would, and JavaScript against its annotations.
  language: python
  entry: opscope lint
  files: (\.(as|mxml|swc|abc|js|mjs|cjs|jsx)|(^|/)(opscope\.toml|asconfig\.json))$
  # A change to one file can break another, and naming a file would override `lint.exclude`.
  pass_filenames: false
