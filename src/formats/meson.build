formats_sources = files(
  'digits.c',
  'draft.c',
  'game-file.c',
  'json.c',
  'locations.c',
  'sink.c',
  'source.c',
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
