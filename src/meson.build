# Each layer is a library that sees only its own dependencies, so a wrong include fails to build.
subdir('core')
subdir('formats')
subdir('run')
subdir('render')
subdir('cli')
subdir('app')

cli_program = executable(
  'knights-tour-cli',
  cli_sources,
  dependencies: [render, run, dependency('gio-unix-2.0')],
  install: true,
)
app_program = executable('knights-tour', 'app/main.c', resources, dependencies: app, install: true)
