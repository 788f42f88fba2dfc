support = declare_dependency(
  link_with: static_library(
    'support',
    'support/coverage.c',
    'support/image.c',
    'support/instance.c',
    'support/random-work.c',
    'support/support.c',
    include_directories: '.',
    dependencies: state,
  ),
  include_directories: '.',
  dependencies: state,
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
  'cli/brought-boards',
  'cli/check',
  'cli/marking',
  'cli/compare',
  'cli/count',
  'cli/design',
  'cli/forms',
  'cli/judge',
  'cli/limits',
  'cli/locale',
  'cli/no-threads',
  'cli/puzzle',
  'cli/solve',
  'cli/special-judge',
  'cli/writing',
  'core/any-start',
  'core/base/workers',
  'core/check/causes',
  'core/check/facts',
  'core/check/verify',
  'core/construct/construction',
  'core/count/distinct',
  'core/count/estimate',
  'core/count/listing',
  'core/count/tally',
  'core/design/anneal',
  'core/design/first-tour',
  'core/design/necks',
  'core/design/weaves',
  'core/design/whole-tour',
  'core/design/worm',
  'core/every-count',
  'core/every-start',
  'core/exact/exact',
  'core/exact/puzzle',
  'core/longest',
  'core/likeness',
  'core/model/notation',
  'core/model/order',
  'core/model/shape',
  'core/model/systems',
  'core/play/challenges',
  'core/play/coach',
  'core/puzzle/engine',
  'core/puzzle/hints',
  'core/rules/diagnose',
  'core/rules/rules',
  'core/random-walks',
  'core/search/search',
  'core/search/search-listing',
  'core/search/squirrel-cull',
  'core/search/timeline',
  'core/search/tree',
  'core/search/waste',
  'core/words/words',
  'docs/examples',
  'docs/options',
  'formats/clues/clue-grid',
  'formats/log/read-log',
  'formats/media-type',
  'formats/read/answers',
  'formats/read/brought',
  'formats/read/read',
  'formats/write/text-size',
  'formats/write/write-text',
  'io/decode',
  'io/sink',
  'released/commands',
  'render/animation/animation',
  'render/animation/lzw',
  'render/board/draw',
  'render/board/palette',
  'render/board/viewport',
  'render/export/limits',
  'render/export/worksheet-layout',
  'render/picture/options',
  'render/picture/picture',
  'render/picture/portrait',
  'render/picture/slide',
  'render/web/web-page',
  'requests/both-programs',
  'shapes/text-board',
  'shapes/bridges',
  'shapes/stencil',
  'state/base/job',
  'state/base/playback',
  'state/base/stepper',
  'state/compare/compare-model',
  'state/lesson/lesson',
  'state/play/play-model',
  'state/play/puzzle-model',
  'state/solve/solve-model',
  'state/store/crash',
  'state/store/workspace-store',
  'state/workspace/workspace',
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

# For build-aux/test-browser.
executable('sample_lesson', 'web/sample-lesson.c', dependencies: support)

fuzz_target = declare_dependency(
  sources: files(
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
