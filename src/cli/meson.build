cli_sources = files(
  'arguments.c',
  'judge.c',
  'main.c',
  'output.c',
  'solve.c',
  'terminal.c',
  'words.c',
)
