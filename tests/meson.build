support = declare_dependency(
  link_with: static_library(
    'support',
    'support/image.c',
    'support/support.c',
    include_directories: '.',
    dependencies: [state, render],
  ),
  include_directories: '.',
  dependencies: [state, render],
)

test_env = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_SLICE': 'always-malloc',
  'LANGUAGE': 'en',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}
products = [cli_program, app_program, compiled_schemas, catalogues, desktop_entry, media_type]

foreach name : [
  'build-aux/includes',
  'cli/all-tours',
  'cli/check',
  'cli/compare',
  'cli/count',
  'cli/design',
  'cli/forms',
  'cli/judge',
  'cli/limits',
  'cli/locale',
  'cli/puzzle',
  'cli/solve',
  'cli/special-judge',
  'cli/writing',
  'core/any-start',
  'core/challenges',
  'core/check/causes',
  'core/check/facts',
  'core/check/verify',
  'core/construct/construction',
  'core/coach',
  'core/count/tally',
  'core/count/listing',
  'core/design/first-tour',
  'core/design/necks',
  'core/every-count',
  'core/every-start',
  'core/count/estimate',
  'core/design/anneal',
  'core/design/weaves',
  'core/design/worm',
  'core/likeness',
  'core/exact/exact',
  'core/exact/puzzle',
  'core/model/notation',
  'core/model/order',
  'core/model/shape',
  'core/puzzle/engine',
  'core/model/systems',
  'core/rules/diagnose',
  'core/rules/rules',
  'core/search/search',
  'core/search/squirrel-cull',
  'core/search/timeline',
  'core/search/tree',
  'core/words/words',
  'docs/examples',
  'docs/options',
  'formats/decode',
  'formats/media-type',
  'formats/read/answers',
  'formats/read/clue-grid',
  'formats/read/read',
  'formats/shape-map',
  'formats/sink',
  'formats/stencil',
  'formats/text-size',
  'formats/write-text',
  'released/commands',
  'render/board/draw',
  'render/board/palette',
  'render/board/viewport',
  'render/export/animation',
  'render/export/limits',
  'render/export/options',
  'render/export/picture',
  'state/compare-model',
  'state/job',
  'state/play-model',
  'state/playback',
  'state/puzzle-model',
  'state/solve-model',
  'state/stepper',
  'state/workspace',
  'state/workspace-store',
]
  test(
    name,
    executable(name.underscorify(), name + '.c', dependencies: support),
    suite: name.split('/')[0],
    protocol: 'tap',
    env: test_env,
    depends: products,
    timeout: 900,
  )
endforeach

fuzz_target = declare_dependency(
  sources: files(
    '../src/cli/queries.c',
    '../src/cli/words.c',
    'fuzz/readers.c',
    'fuzz/stored-files.c',
    'fuzz/typed-text.c',
  ),
  include_directories: '.',
  dependencies: [state, dependency('gio-unix-2.0')],
)
# For build-aux/fuzz.
if get_option('c_args').contains('-fsanitize=fuzzer-no-link')
  executable('fuzz_readers', dependencies: fuzz_target, link_args: '-fsanitize=fuzzer')
endif
test(
  'fuzz/mutation',
  executable('fuzz_mutation', 'fuzz/mutation.c', dependencies: [fuzz_target, support]),
  suite: 'formats',
  protocol: 'tap',
  env: test_env,
  timeout: 900,
)

if find_program('Xvfb', required: false).found() and find_program('xdotool', required: false).found()
  subdir('gui')
else
  warning('Without Xvfb and xdotool the window is not tested; build-aux/test installs them.')
endif
subdir('bench')
