# Each layer is a library that links only its own dependencies. All share one include path, so it
# is `build-aux/lint includes` that keeps a file from including a later folder.
subdir('core')
subdir('formats')
subdir('render')
subdir('state')
subdir('cli')
subdir('app')

cli_program = executable(
  'knights-tour-cli',
  cli_sources,
  dependencies: [render, dependency('gio-unix-2.0')],
  install: true,
)
app_program = executable('knights-tour', 'app/main.c', resources, dependencies: app, install: true)
