run_sources = files(
  'job.c',
  'playback.c',
  'solve-model.c',
)
run_needs = [formats]

run = declare_dependency(
  link_with: static_library(
    'run',
    run_sources,
    include_directories: includes,
    dependencies: run_needs,
  ),
  include_directories: includes,
  dependencies: run_needs,
)
