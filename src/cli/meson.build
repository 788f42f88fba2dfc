cli_sources = files(
  'arguments.c',
  'count.c',
  'judge.c',
  'main.c',
  'output.c',
  'solve.c',
  'survey.c',
  'terminal.c',
  'words.c',
)
