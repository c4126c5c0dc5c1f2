<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="machines" tilewidth="128" tileheight="128" tilecount="8" columns="0" objectalignment="topleft">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="jumppad">
  <image width="32" height="8" source="icons/jumppad.png"/>
 </tile>
 <tile id="1" type="mover">
  <image width="64" height="16" source="icons/mover.png"/>
 </tile>
 <tile id="2" type="door">
  <image width="16" height="64" source="icons/door.png"/>
 </tile>
 <tile id="3" type="switch">
  <image width="32" height="8" source="icons/switch.png"/>
 </tile>
 <tile id="4" type="hazard">
  <image width="32" height="96" source="icons/hazard.png"/>
 </tile>
 <tile id="5" type="teleporter">
  <image width="32" height="48" source="icons/teleporter.png"/>
 </tile>
 <tile id="6" type="checkpoint">
  <image width="16" height="128" source="icons/checkpoint.png"/>
 </tile>
 <tile id="7" type="hint">
  <image width="128" height="64" source="icons/hint.png"/>
 </tile>
</tileset>
