run_sources = files(
  'compare-model.c',
  'game-store.c',
  'job.c',
  'mapper.c',
  'play-commentary.c',
  'play-model.c',
  'playback.c',
  'solve-model.c',
  'stepper.c',
  'study.c',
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
