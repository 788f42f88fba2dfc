render_sources = files(
  'board/chart.c',
  'board/draw-annotations.c',
  'board/draw-density.c',
  'board/draw-knight.c',
  'board/draw-map.c',
  'board/draw-mark-lines.c',
  'board/draw-marks.c',
  'board/draw-numbers.c',
  'board/draw-rulers.c',
  'board/draw-squares.c',
  'board/draw-trail.c',
  'board/draw.c',
  'board/painter.c',
  'board/palette.c',
  'board/scene.c',
  'board/viewport.c',
  'export/export.c',
  'export/figure.c',
  'export/line-art.c',
  'export/picture-png.c',
  'export/picture-vector.c',
  'export/picture.c',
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
