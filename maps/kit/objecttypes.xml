<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="spawn" color="#ebebeb">
  <property name="team" type="string" propertytype="Team" default="none"/>
 </objecttype>
 <objecttype name="health" color="#5ae66e"/>
 <objecttype name="armor" color="#5aa0ff"/>
 <objecttype name="powerup" color="#f05af0"/>
 <objecttype name="weapon" color="#fadc6e">
  <property name="kind" type="string" propertytype="WeaponKind" default="shotgun"/>
 </objecttype>
 <objecttype name="flag" color="#ff9a56">
  <property name="team" type="string" propertytype="Team" default="red"/>
 </objecttype>
 <objecttype name="jumppad" color="#54e282">
  <property name="height" type="float" default="10"/>
  <property name="push" type="float" default="0"/>
 </objecttype>
 <objecttype name="mover" color="#b882f0">
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="0"/>
  <property name="path" type="object" default="0"/>
  <property name="period" type="float" default="5"/>
  <property name="phase" type="float" default="0"/>
 </objecttype>
 <objecttype name="door" color="#46c8c8">
  <property name="open" type="float" default="2"/>
  <property name="period" type="float" default="5"/>
  <property name="phase" type="float" default="0"/>
  <property name="switch" type="object" default="0"/>
 </objecttype>
 <objecttype name="switch" color="#f0d246"/>
 <objecttype name="hazard" color="#ff465a">
  <property name="on" type="float" default="0"/>
  <property name="period" type="float" default="0"/>
  <property name="phase" type="float" default="0"/>
 </objecttype>
 <objecttype name="teleporter" color="#5aaaff">
  <property name="to" type="object" default="0"/>
 </objecttype>
 <objecttype name="exit" color="#9ad0ff"/>
 <objecttype name="start" color="#c8ffc8"/>
 <objecttype name="goal" color="#78ff78"/>
 <objecttype name="checkpoint" color="#5adcff">
  <property name="order" type="int" default="1"/>
 </objecttype>
 <objecttype name="hint" color="#f0e1aa">
  <property name="text" type="string" default=""/>
 </objecttype>
 <objecttype name="solid" color="#706456"/>
 <objecttype name="nohook" color="#3e4656"/>
 <objecttype name="ice" color="#8cc4de"/>
 <objecttype name="platform" color="#c49c5c"/>
 <objecttype name="ladder" color="#c49c5c"/>
 <objecttype name="lava" color="#e24e1e"/>
</objecttypes>
