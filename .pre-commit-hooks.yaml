- id: opscope
  name: opscope lint
  description: Checks ActionScript 3 as the compiler would.
  language: python
  entry: opscope lint
  files: (\.(as|mxml|swc|abc)|(^|/)(opscope\.toml|asconfig\.json))$
  # A change to one file can break another, and naming a file would override `lint.exclude`.
  pass_filenames: false
