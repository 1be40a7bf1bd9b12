<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.flareboard.Flareboard</id>
  <name>Flareboard</name>
  <summary>Board and miniature tracker for solo co-operative games</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>@SUMMARY@. It lays out the mission, runs the enemy, and keeps every deck and track.</p>
  </description>
  <launchable type="desktop-id">flareboard.desktop</launchable>
  <provides>
    <binary>flareboard</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
</component>
