<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@APP_ID@</id>
  <name>Owl's Parlour</name>
  <summary>Board games with an owl who says why a move is good</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      Play Flip Discs (Reversi), Connect Four and Isolate against the computer or a friend. Ask the
      owl for a hint, and she names an idea that a child can check on the board.
    </p>
    <p>Each game has lessons, a daily puzzle, a review, and a level that follows the player.</p>
  </description>
  <url type="homepage">@URL@</url>
  <launchable type="desktop-id">owls-parlour.desktop</launchable>
  <provides>
    <binary>parlour</binary>
    <binary>parlour-engine</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
