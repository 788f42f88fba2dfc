<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/knights_tour/KnightsTour">
    <file>style.css</file>
    <file>tours/al-adli.txt</file>
    <file>tours/beverley.txt</file>
    <file>tours/euler.txt</file>
    <file>tours/example.txt</file>
    <file>tours/rudrata.txt</file>
    <file>weaves/few-crossings.png</file>
    <file>weaves/few-turns.png</file>
    <file>weaves/many-crossings.png</file>
    <file>weaves/organic.png</file>
    <file preprocess="xml-stripblanks">ui/board-button.ui</file>
    <file preprocess="xml-stripblanks">ui/browse-bar.ui</file>
    <file preprocess="xml-stripblanks">ui/challenges-page.ui</file>
    <file preprocess="xml-stripblanks">ui/check-page.ui</file>
    <file preprocess="xml-stripblanks">ui/check-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/class-list.ui</file>
    <file preprocess="xml-stripblanks">ui/task-row.ui</file>
    <file preprocess="xml-stripblanks">ui/compare-page.ui</file>
    <file preprocess="xml-stripblanks">ui/count-figure.ui</file>
    <file preprocess="xml-stripblanks">ui/count-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/design-page.ui</file>
    <file preprocess="xml-stripblanks">ui/design-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/export-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/file-task-bar.ui</file>
    <file preprocess="xml-stripblanks">ui/header.ui</file>
    <file preprocess="xml-stripblanks">ui/headline.ui</file>
    <file preprocess="xml-stripblanks">ui/lesson-bar.ui</file>
    <file preprocess="xml-stripblanks">ui/step-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/level-row.ui</file>
    <file preprocess="xml-stripblanks">ui/like-row.ui</file>
    <file preprocess="xml-stripblanks">ui/log-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/order-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/play-page.ui</file>
    <file preprocess="xml-stripblanks">ui/playback-bar.ui</file>
    <file preprocess="xml-stripblanks">ui/puzzle-page.ui</file>
    <file preprocess="xml-stripblanks">ui/race-view.ui</file>
    <file preprocess="xml-stripblanks">ui/reread-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/search-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/tree-card.ui</file>
    <file preprocess="xml-stripblanks">ui/sidebar.ui</file>
    <file preprocess="xml-stripblanks">ui/size-button.ui</file>
    <file preprocess="xml-stripblanks">ui/solve-page.ui</file>
    <file preprocess="xml-stripblanks">ui/toast.ui</file>
    <file preprocess="xml-stripblanks">ui/tool-bar.ui</file>
    <file preprocess="xml-stripblanks">ui/window.ui</file>
    <file preprocess="xml-stripblanks">ui/worksheet-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/worksheet-preview.ui</file>
  </gresource>
  <gresource prefix="/io/github/knights_tour/KnightsTour/icons/scalable/actions">
    <file alias="kt-another-symbolic.svg">icons/kt-another-symbolic.svg</file>
    <file alias="kt-back-symbolic.svg">icons/kt-back-symbolic.svg</file>
    <file alias="kt-board-symbolic.svg">icons/kt-board-symbolic.svg</file>
    <file alias="kt-check-symbolic.svg">icons/kt-check-symbolic.svg</file>
    <file alias="kt-compare-symbolic.svg">icons/kt-compare-symbolic.svg</file>
    <file alias="kt-dead-end-next-symbolic.svg">icons/kt-dead-end-next-symbolic.svg</file>
    <file alias="kt-dead-end-previous-symbolic.svg">icons/kt-dead-end-previous-symbolic.svg</file>
    <file alias="kt-design-symbolic.svg">icons/kt-design-symbolic.svg</file>
    <file alias="kt-disc-symbolic.svg">icons/kt-disc-symbolic.svg</file>
    <file alias="kt-file-symbolic.svg">icons/kt-file-symbolic.svg</file>
    <file alias="kt-first-symbolic.svg">icons/kt-first-symbolic.svg</file>
    <file alias="kt-fit-symbolic.svg">icons/kt-fit-symbolic.svg</file>
    <file alias="kt-follow-symbolic.svg">icons/kt-follow-symbolic.svg</file>
    <file alias="kt-forward-symbolic.svg">icons/kt-forward-symbolic.svg</file>
    <file alias="kt-heart-symbolic.svg">icons/kt-heart-symbolic.svg</file>
    <file alias="kt-knight-symbolic.svg">icons/kt-knight-symbolic.svg</file>
    <file alias="kt-last-symbolic.svg">icons/kt-last-symbolic.svg</file>
    <file alias="kt-minus-symbolic.svg">icons/kt-minus-symbolic.svg</file>
    <file alias="kt-pause-symbolic.svg">icons/kt-pause-symbolic.svg</file>
    <file alias="kt-play-symbolic.svg">icons/kt-play-symbolic.svg</file>
    <file alias="kt-plus-symbolic.svg">icons/kt-plus-symbolic.svg</file>
    <file alias="kt-present-symbolic.svg">icons/kt-present-symbolic.svg</file>
    <file alias="kt-rectangle-symbolic.svg">icons/kt-rectangle-symbolic.svg</file>
    <file alias="kt-redo-symbolic.svg">icons/kt-redo-symbolic.svg</file>
    <file alias="kt-replay-symbolic.svg">icons/kt-replay-symbolic.svg</file>
    <file alias="kt-ring-symbolic.svg">icons/kt-ring-symbolic.svg</file>
    <file alias="kt-sidebar-symbolic.svg">icons/kt-sidebar-symbolic.svg</file>
    <file alias="kt-solve-symbolic.svg">icons/kt-solve-symbolic.svg</file>
    <file alias="kt-star-symbolic.svg">icons/kt-star-symbolic.svg</file>
    <file alias="kt-target-symbolic.svg">icons/kt-target-symbolic.svg</file>
    <file alias="kt-text-symbolic.svg">icons/kt-text-symbolic.svg</file>
    <file alias="kt-tick-symbolic.svg">icons/kt-tick-symbolic.svg</file>
    <file alias="kt-undo-symbolic.svg">icons/kt-undo-symbolic.svg</file>
    <file alias="io.github.knights_tour.KnightsTour.svg">data/icons/io.github.knights_tour.KnightsTour.svg</file>
  </gresource>
</gresources>
