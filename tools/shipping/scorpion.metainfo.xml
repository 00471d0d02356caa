<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{id}</id>
  <!-- AppStream requires a permissive licence for this one file. It does not cover the game. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Scorpion Solitaire</name>
  <summary>Solitaire that knows whether you can still win</summary>
  <description>
    <p>
      Play Scorpion, Wasp, Scorpion II and Three Blind Mice, as a quiet game or for points. The
      game tells a blunder from bad luck, and shows you on the cards why a deal was lost.
    </p>
    <ul>
      <li>Deals that can be won, at three levels, and a new one every day</li>
      <li>A Journey of lessons, puzzles and challenges</li>
      <li>Sting, an arcade run with lives and charms</li>
      <li>Works offline, by mouse, touch, keyboard, controller or screen reader</li>
    </ul>
  </description>
  <launchable type="desktop-id">scorpion.desktop</launchable>
  <provides>
    <binary>scorpion</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>touch</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{version}" date="{date}"/>
  </releases>
</component>
