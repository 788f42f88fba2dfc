cli_sources = files(
  'arguments.c',
  'check.c',
  'convert.c',
  'count.c',
  'input.c',
  'judge.c',
  'main.c',
  'output.c',
  'solve.c',
  'survey.c',
  'terminal.c',
  'words.c',
)
