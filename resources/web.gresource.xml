<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/knights_tour/page">
    <file>icons/kt-back-symbolic.svg</file>
    <file>icons/kt-first-symbolic.svg</file>
    <file>icons/kt-forward-symbolic.svg</file>
    <file>icons/kt-last-symbolic.svg</file>
    <file>icons/kt-pause-symbolic.svg</file>
    <file>icons/kt-play-symbolic.svg</file>
    <file>icons/kt-replay-symbolic.svg</file>
    <file>web/page.css</file>
    <file>web/player.js</file>
    <file>web/poster.css</file>
    <file>web/shapes.svg</file>
  </gresource>
</gresources>
