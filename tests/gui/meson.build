with_display = find_program('with-display')

driver = declare_dependency(
  link_with: static_library('driver', 'driver.c', resources, dependencies: [app, support]),
  dependencies: [app, support],
)

foreach name : [
  'board-layer',
  'challenges',
  'clipboard',
  'compare',
  'controls',
  'design',
  'documents',
  'export',
  'frame',
  'keyboard',
  'launch',
  'lesson',
  'like',
  'log',
  'map',
  'class',
  'open',
  'play',
  'puzzle',
  'search-panel',
  'present',
  'present-awake',
  'rest',
  'solve',
  'toast',
  'workspace',
]
  test(
    'gui/' + name,
    with_display,
    args: executable(name, name + '.c', dependencies: driver),
    suite: 'gui',
    protocol: 'tap',
    env: test_env,
    depends: products,
    timeout: 900,
  )
endforeach

test(
  'released/window',
  with_display,
  args: executable('released-window', '../released/window.c', dependencies: driver),
  suite: 'released',
  protocol: 'tap',
  env: test_env,
  depends: products,
  timeout: 900,
)

# GTK's file chooser leaks, so the tests that open it run apart. The monkey now and then leaks what
# GTK 4.8 makes to serve the X clipboard. Reports name only g_malloc(), and the unwinder that would
# say more makes it ten times as slow.
foreach name : ['chooser', 'dialogs', 'monkey']
  test(
    'gui/' + name,
    with_display,
    args: executable(name, name + '.c', dependencies: driver),
    suite: 'gui',
    protocol: 'tap',
    env: test_env + {'ASAN_OPTIONS': 'detect_leaks=0'},
    depends: products,
    timeout: 900,
  )
endforeach

atspi = dependency('atspi-2', required: false, include_type: 'system')
if atspi.found()
  test(
    'gui/accessibility',
    with_display,
    args: executable('accessibility', 'accessibility.c', dependencies: [support, atspi]),
    suite: 'gui',
    protocol: 'tap',
    # libatspi keeps its cache of nodes until the end.
    env: test_env + {'KT_BUS': 'stock', 'ASAN_OPTIONS': 'detect_leaks=0'},
    depends: products,
    timeout: 900,
  )
endif

foreach name : ['board', 'window']
  benchmark(
    name,
    with_display,
    args: executable('bench-' + name, '../bench' / name + '.c', '../bench/bench.c', dependencies: driver),
    env: test_env,
    depends: products,
    timeout: 1800,
    verbose: true,
  )
endforeach

executable('screenshots', 'screenshots.c', dependencies: driver)
