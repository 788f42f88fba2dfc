formats_sources = files(
  'atomic-file.c',
  'decode.c',
  'digits.c',
  'document.c',
  'game-file.c',
  'json.c',
  'letters.c',
  'link-target.c',
  'locations.c',
  'read/answers.c',
  'read/grid.c',
  'read/list.c',
  'read/read.c',
  'read/regions.c',
  'read/scoring.c',
  'read/tokens.c',
  'read/verdict.c',
  'room.c',
  'shape-map.c',
  'sink.c',
  'source.c',
  'stored-file.c',
  'text-size.c',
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
