with_display = find_program('with-display')

driver = declare_dependency(
  link_with: static_library('driver', 'driver.c', resources, dependencies: [app, support]),
  dependencies: [app, support],
)

foreach name : [
  'compare',
  'export',
  'map',
  'open',
  'play',
  'solve',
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

# GTK's file chooser leaks, so it is tested apart.
test(
  'gui/chooser',
  with_display,
  args: executable('chooser', 'chooser.c', dependencies: driver),
  suite: 'gui',
  protocol: 'tap',
  env: test_env + {'ASAN_OPTIONS': 'detect_leaks=0'},
  depends: products,
  timeout: 900,
)
