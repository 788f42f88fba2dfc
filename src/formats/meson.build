formats_sources = files(
  'decode.c',
  'digits.c',
  'document.c',
  'draft.c',
  'game-file.c',
  'json.c',
  'locations.c',
  'read-bodies.c',
  'read-contest.c',
  'read-grid.c',
  'read-list.c',
  'read-parts.c',
  'read-stretch.c',
  'read.c',
  'sink.c',
  'source.c',
  'tokens.c',
  'write-map.c',
  'write-text.c',
)
formats_needs = [core, gio, json_glib]

formats = declare_dependency(
  link_with: static_library(
    'formats',
    formats_sources,
    include_directories: includes,
    dependencies: formats_needs,
  ),
  include_directories: includes,
  dependencies: formats_needs,
)
