state_sources = files(
  'compare-model.c',
  'game-store.c',
  'job.c',
  'play-commentary.c',
  'play-model.c',
  'playback.c',
  'solve-model.c',
  'stepper.c',
  'tour-report.c',
)
state_needs = [formats]

state = declare_dependency(
  link_with: static_library(
    'state',
    state_sources,
    include_directories: includes,
    dependencies: state_needs,
  ),
  include_directories: includes,
  dependencies: state_needs,
)
