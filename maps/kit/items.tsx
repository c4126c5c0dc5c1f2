<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="items" tilewidth="32" tileheight="32" tilecount="15" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="spawn">
  <image width="32" height="32" source="icons/spawn.png"/>
 </tile>
 <tile id="1" type="spawn">
  <properties>
   <property name="team" propertytype="Team" value="red"/>
  </properties>
  <image width="32" height="32" source="icons/spawn-red.png"/>
 </tile>
 <tile id="2" type="spawn">
  <properties>
   <property name="team" propertytype="Team" value="blue"/>
  </properties>
  <image width="32" height="32" source="icons/spawn-blue.png"/>
 </tile>
 <tile id="3" type="health">
  <image width="32" height="32" source="icons/health.png"/>
 </tile>
 <tile id="4" type="armor">
  <image width="32" height="32" source="icons/armor.png"/>
 </tile>
 <tile id="5" type="powerup">
  <image width="32" height="32" source="icons/powerup.png"/>
 </tile>
 <tile id="6" type="weapon">
  <properties>
   <property name="kind" propertytype="WeaponKind" value="shotgun"/>
  </properties>
  <image width="32" height="32" source="icons/weapon-shotgun.png"/>
 </tile>
 <tile id="7" type="weapon">
  <properties>
   <property name="kind" propertytype="WeaponKind" value="rocket"/>
  </properties>
  <image width="32" height="32" source="icons/weapon-rocket.png"/>
 </tile>
 <tile id="8" type="weapon">
  <properties>
   <property name="kind" propertytype="WeaponKind" value="grenade"/>
  </properties>
  <image width="32" height="32" source="icons/weapon-grenade.png"/>
 </tile>
 <tile id="9" type="weapon">
  <properties>
   <property name="kind" propertytype="WeaponKind" value="railgun"/>
  </properties>
  <image width="32" height="32" source="icons/weapon-railgun.png"/>
 </tile>
 <tile id="10" type="flag">
  <properties>
   <property name="team" propertytype="Team" value="red"/>
  </properties>
  <image width="32" height="32" source="icons/flag-red.png"/>
 </tile>
 <tile id="11" type="flag">
  <properties>
   <property name="team" propertytype="Team" value="blue"/>
  </properties>
  <image width="32" height="32" source="icons/flag-blue.png"/>
 </tile>
 <tile id="12" type="exit">
  <image width="32" height="32" source="icons/exit.png"/>
 </tile>
 <tile id="13" type="start">
  <image width="32" height="32" source="icons/start.png"/>
 </tile>
 <tile id="14" type="goal">
  <image width="32" height="32" source="icons/goal.png"/>
 </tile>
</tileset>
