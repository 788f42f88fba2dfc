render_sources = files(
  'chart.c',
  'draw-density.c',
  'draw-knight.c',
  'draw-map.c',
  'draw-marks.c',
  'draw-rulers.c',
  'draw-squares.c',
  'draw-trail.c',
  'draw.c',
  'export.c',
  'figure.c',
  'line-art.c',
  'painter.c',
  'palette.c',
  'picture-png.c',
  'picture-vector.c',
  'picture.c',
  'scene.c',
  'viewport.c',
)
render_needs = [formats, pangocairo, libpng, libm]

render = declare_dependency(
  link_with: static_library(
    'render',
    render_sources,
    include_directories: includes,
    dependencies: render_needs,
  ),
  include_directories: includes,
  dependencies: render_needs,
)
