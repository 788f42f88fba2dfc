<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <!-- Each kind of picture has these under export/KIND/. What has not been chosen there comes from
       the main schema, where version 1 kept one set for all pictures. -->
  <schema id="io.github.knights_tour.KnightsTour.Export">
    <key name="export-format" type="s">
      <choices>
        <choice value="png"/>
        <choice value="svg"/>
        <choice value="pdf"/>
        <choice value="gif"/>
        <choice value="html"/>
      </choices>
      <default>'png'</default>
      <summary>Format of exported pictures</summary>
    </key>
    <key name="export-style" type="s">
      <choices>
        <choice value="screen"/>
        <choice value="dark"/>
        <choice value="print"/>
        <choice value="line-art"/>
      </choices>
      <default>'screen'</default>
      <summary>Style of exported pictures</summary>
    </key>
    <key name="export-size" type="i">
      <range min="32" max="16384"/>
      <default>1024</default>
      <summary>Longer side of exported pictures, in pixels</summary>
    </key>
    <key name="export-slide" type="b">
      <default>false</default>
      <summary>Whether pictures are 16:9 slides</summary>
    </key>
    <key name="export-slide-width" type="i">
      <range min="640" max="16384"/>
      <default>1920</default>
      <summary>Width of exported slides, in pixels</summary>
    </key>
    <key name="export-paper" type="s">
      <choices>
        <choice value="none"/>
        <choice value="a5"/>
        <choice value="a4"/>
        <choice value="a3"/>
        <choice value="a2"/>
        <choice value="a1"/>
        <choice value="a0"/>
        <choice value="letter"/>
        <choice value="tabloid"/>
      </choices>
      <default>'none'</default>
      <summary>Paper size of exported pictures</summary>
    </key>
    <key name="export-margin" type="d">
      <range min="0" max="200"/>
      <default>15</default>
      <summary>Margin on paper, in millimetres</summary>
    </key>
    <key name="export-line-width" type="d">
      <range min="0" max="100"/>
      <default>0</default>
      <summary>Line width in hundredths of a square; 0 is automatic</summary>
    </key>
    <key name="export-theme" type="s">
      <choices>
        <choice value="none"/>
        <choice value="ink"/>
        <choice value="midnight"/>
        <choice value="forest"/>
        <choice value="terracotta"/>
      </choices>
      <default>'none'</default>
      <summary>Colour theme of exported pictures</summary>
    </key>
    <key name="export-corners" type="s">
      <choices>
        <choice value="straight"/>
        <choice value="rounded"/>
      </choices>
      <default>'straight'</default>
      <summary>Corners of the line in pictures</summary>
    </key>
    <key name="export-fill" type="b">
      <default>false</default>
      <summary>Whether pictures colour in a closed tour</summary>
    </key>
    <key name="export-line-millimetres" type="d">
      <range min="0" max="20"/>
      <default>0</default>
      <summary>Line width on paper, in millimetres; 0 is automatic</summary>
    </key>
    <key name="export-words" type="b">
      <default>true</default>
    </key>
    <key name="export-so-far" type="b">
      <default>false</default>
    </key>
    <key name="export-in-view" type="b">
      <default>false</default>
    </key>
    <key name="export-animate" type="b">
      <default>false</default>
    </key>
    <key name="export-trail" type="b">
      <default>true</default>
    </key>
    <key name="export-seconds" type="i">
      <range min="0" max="120"/>
      <default>0</default>
    </key>
    <key name="export-board" type="b">
      <default>true</default>
      <summary>Whether pictures show the squares</summary>
    </key>
    <key name="export-numbers" type="b">
      <default>true</default>
      <summary>Whether pictures show move numbers</summary>
    </key>
    <key name="export-labels" type="b">
      <default>true</default>
      <summary>Whether pictures show labels</summary>
    </key>
    <key name="export-knight" type="b">
      <default>true</default>
      <summary>Whether pictures show the knight</summary>
    </key>
    <key name="export-transparent" type="b">
      <default>false</default>
      <summary>Whether pictures have no background</summary>
    </key>
  </schema>
  <schema id="io.github.knights_tour.KnightsTour" extends="io.github.knights_tour.KnightsTour.Export"
          path="/io/github/knights_tour/KnightsTour/">
    <!-- The gsettings command and the "changed" signal see an inherited key only if it is restated. -->
    <override name="export-format">'png'</override>
    <override name="export-style">'screen'</override>
    <override name="export-size">1024</override>
    <override name="export-slide">false</override>
    <override name="export-slide-width">1920</override>
    <override name="export-paper">'none'</override>
    <override name="export-margin">15</override>
    <override name="export-line-width">0</override>
    <override name="export-theme">'none'</override>
    <override name="export-corners">'straight'</override>
    <override name="export-fill">false</override>
    <override name="export-line-millimetres">0</override>
    <override name="export-words">true</override>
    <override name="export-so-far">false</override>
    <override name="export-in-view">false</override>
    <override name="export-animate">false</override>
    <override name="export-trail">true</override>
    <override name="export-seconds">0</override>
    <override name="export-board">true</override>
    <override name="export-numbers">true</override>
    <override name="export-labels">true</override>
    <override name="export-knight">true</override>
    <override name="export-transparent">false</override>
    <key name="window-width" type="i">
      <range min="1" max="100000"/>
      <default>1280</default>
      <summary>Width of the window</summary>
    </key>
    <key name="window-height" type="i">
      <range min="1" max="100000"/>
      <default>780</default>
      <summary>Height of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="speed" type="s">
      <choices>
        <choice value="auto"/>
        <choice value="1"/>
        <choice value="2"/>
        <choice value="4"/>
        <choice value="10"/>
        <choice value="30"/>
        <choice value="100"/>
        <choice value="1000"/>
        <choice value="100000"/>
        <choice value="flat-out"/>
      </choices>
      <default>'auto'</default>
      <summary>Playback speed, in steps a second</summary>
    </key>
    <key name="show-trail" type="b">
      <default>true</default>
      <summary>Whether to draw the trail</summary>
    </key>
    <key name="show-numbers" type="b">
      <default>true</default>
      <summary>Whether to draw move numbers</summary>
    </key>
    <key name="labels" type="s">
      <choices>
        <choice value="none"/>
        <choice value="names"/>
        <choice value="numbers"/>
        <choice value="coordinates"/>
      </choices>
      <default>'names'</default>
      <summary>How squares are labelled</summary>
    </key>
    <key name="worksheet-level" type="s">
      <choices>
        <choice value="beginner"/>
        <choice value="easy"/>
        <choice value="medium"/>
        <choice value="hard"/>
      </choices>
      <default>'easy'</default>
    </key>
    <key name="worksheet-harder-levels" type="as">
      <default>[]</default>
      <summary>The levels that follow worksheet-level in a booklet</summary>
    </key>
    <key name="worksheet-per-page" type="s">
      <choices>
        <choice value="1"/>
        <choice value="2"/>
        <choice value="4"/>
        <choice value="6"/>
      </choices>
      <default>'1'</default>
    </key>
    <key name="worksheet-title" type="s">
      <default>''</default>
    </key>
    <key name="worksheet-side" type="i">
      <default>0</default>
      <summary>The side of the board, or 0 for each level’s usual one</summary>
    </key>
    <key name="worksheet-count" type="i">
      <default>1</default>
    </key>
    <key name="worksheet-number" type="i">
      <range min="0" max="99999"/>
      <default>0</default>
      <summary>The seed of a booklet’s first puzzle, or 0 to draw one</summary>
    </key>
    <key name="worksheet-answers" type="b">
      <default>true</default>
    </key>
    <key name="worksheet-paper" type="s">
      <default>''</default>
      <summary>“a4” or “letter”; anything else means the locale’s paper</summary>
    </key>
    <key name="coach" type="b">
      <default>true</default>
      <summary>Whether the coach judges every position</summary>
    </key>
    <key name="show-exits" type="b">
      <default>false</default>
      <summary>Whether legal moves show their exit counts</summary>
    </key>
    <key name="show-ways" type="b">
      <default>false</default>
      <summary>Whether legal moves show how many ways to finish they leave</summary>
    </key>
    <key name="show-moves" type="b">
      <default>true</default>
      <summary>Whether a game outlines the legal moves</summary>
    </key>
    <key name="show-free" type="b">
      <default>true</default>
      <summary>Whether a game puts a dot on each free square</summary>
    </key>
    <key name="show-systems" type="b">
      <default>false</default>
      <summary>Whether a game on 8×8 shows the squares and diamonds</summary>
    </key>
    <key name="blindfold" type="b">
      <default>false</default>
      <summary>Whether a game shows only the knight, whatever other aids are on</summary>
    </key>
  </schema>
  <!-- The keys in which version 1 kept work. They are read when there is no work.json yet. -->
  <schema id="io.github.knights_tour.KnightsTour.Version1" path="/io/github/knights_tour/KnightsTour/">
    <key name="rows" type="i"><default>8</default></key>
    <key name="columns" type="i"><default>8</default></key>
    <key name="closed" type="b"><default>false</default></key>
    <key name="method" type="s"><default>'auto'</default></key>
    <key name="order" type="s"><default>'clockwise'</default></key>
    <key name="own-order" type="s"><default>''</default></key>
    <key name="ties" type="s"><default>'first'</default></key>
    <key name="show-search" type="b"><default>false</default></key>
    <key name="compare-limit" type="s"><default>'10000000'</default></key>
    <key name="race-first" type="s"><default>'backtrack'</default></key>
    <key name="race-second" type="s"><default>'warnsdorff'</default></key>
    <key name="race-third" type="s"><default>'greedy'</default></key>
    <key name="race-three" type="b"><default>false</default></key>
    <key name="survey-method" type="s"><default>'warnsdorff'</default></key>
    <key name="design-theme" type="s"><default>'midnight'</default></key>
    <key name="design-corners" type="s"><default>'rounded'</default></key>
    <key name="design-fill" type="b"><default>false</default></key>
    <key name="design-line-width" type="d"><default>15</default></key>
    <key name="export-paper" type="s"><default>'none'</default></key>
    <key name="export-margin" type="d"><default>15</default></key>
    <key name="lent" type="a{smv}"><default>{}</default></key>
  </schema>
</schemalist>
