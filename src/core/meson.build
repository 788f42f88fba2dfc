core_sources = files(
  'answer.c',
  'block.c',
  'board.c',
  'chain.c',
  'choice.c',
  'construction.c',
  'cycle-connectivity.c',
  'cycle-edges.c',
  'cycle-factor.c',
  'cycle.c',
  'error.c',
  'exact.c',
  'graph.c',
  'monitor.c',
  'notation.c',
  'problem.c',
  'reason.c',
  'rules.c',
  'search.c',
  'solve.c',
  'stored-tour.c',
  'strategy.c',
  'text.c',
  'tour.c',
  'verify.c',
)
core_needs = [glib]

core = declare_dependency(
  link_with: static_library(
    'core',
    core_sources,
    include_directories: includes,
    dependencies: core_needs,
  ),
  include_directories: includes,
  dependencies: core_needs,
)
