state_sources = files(
  'answer-list.c',
  'check-commentary.c',
  'compare-commentary.c',
  'compare-model.c',
  'design-choices.c',
  'design-commentary.c',
  'design-model.c',
  'history.c',
  'job.c',
  'lesson.c',
  'opened-tour.c',
  'picture-label.c',
  'play-commentary.c',
  'play-model.c',
  'playback.c',
  'pseudo-code.c',
  'session-file.c',
  'solve-commentary.c',
  'solve-model.c',
  'statement.c',
  'stepper.c',
  'tour-report.c',
  'work.c',
  'workspace-store.c',
  'workspace.c',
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
