<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@APP_ID@</id>
  <name>{app_title}</name>
  <summary>{package_summary}</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>{package_about}</p>
    <p>{package_more}</p>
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
