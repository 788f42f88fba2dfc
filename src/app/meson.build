app_sources = files(
  'activity.c',
  'application.c',
  'board-input.c',
  'board-layer.c',
  'board-speech.c',
  'board-view.c',
  'compare-page.c',
  'counters-view.c',
  'export-actions.c',
  'export-dialog.c',
  'move-list.c',
  'open-actions.c',
  'page.c',
  'play-page.c',
  'playback-actions.c',
  'problem-actions.c',
  'problem-editor.c',
  'race-view.c',
  'settings.c',
  'solve-page.c',
  'study-view.c',
  'transport.c',
  'view-actions.c',
  'window-messages.c',
  'window.c',
)
app_needs = [run, render, gtk, adwaita]

app = declare_dependency(
  link_with: static_library(
    'app',
    app_sources,
    include_directories: includes,
    dependencies: app_needs,
  ),
  include_directories: includes,
  dependencies: app_needs,
)
