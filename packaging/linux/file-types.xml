<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-flareboard-save">
    <comment>Flareboard saved game</comment>
    <icon name="flareboard"/>
    <glob pattern="*.flareboard"/>
  </mime-type>
  <mime-type type="application/x-flareboard-pack">
    <comment>Flareboard mission pack</comment>
    <icon name="flareboard"/>
    <glob pattern="*.flarepack"/>
  </mime-type>
</mime-info>
