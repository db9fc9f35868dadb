<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Frost Peak" tilewidth="16" tileheight="16" tilecount="80" columns="8">
 <properties>
  <property name="layer" value="Ground"/>
 </properties>
 <image source="peak.png" width="128" height="160"/>
 <tile id="0" type="solid">
  <properties>
   <property name="template" value="Ground"/>
  </properties>
 </tile>
 <tile id="5" type="slope">
  <properties>
   <property name="joins" value="Ground"/>
   <property name="left" type="int" value="0"/>
   <property name="right" type="int" value="16"/>
  </properties>
 </tile>
 <tile id="6" type="slope">
  <properties>
   <property name="joins" value="Ground"/>
   <property name="left" type="int" value="0"/>
   <property name="right" type="int" value="8"/>
  </properties>
 </tile>
 <tile id="7" type="slope">
  <properties>
   <property name="joins" value="Ground"/>
   <property name="left" type="int" value="8"/>
   <property name="right" type="int" value="16"/>
  </properties>
 </tile>
 <tile id="8" type="solid">
  <properties>
   <property name="template" value="Ground"/>
  </properties>
 </tile>
 <tile id="13" type="slope">
  <properties>
   <property name="joins" value="Ground"/>
   <property name="left" type="int" value="16"/>
   <property name="right" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="14" type="slope">
  <properties>
   <property name="joins" value="Ground"/>
   <property name="left" type="int" value="16"/>
   <property name="right" type="int" value="8"/>
  </properties>
 </tile>
 <tile id="15" type="slope">
  <properties>
   <property name="joins" value="Ground"/>
   <property name="left" type="int" value="8"/>
   <property name="right" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="16" type="solid">
  <properties>
   <property name="template" value="Ground"/>
  </properties>
 </tile>
 <tile id="21" type="oneway"/>
 <tile id="22" type="oneway"/>
 <tile id="23" type="oneway"/>
 <tile id="24" type="breakable">
  <properties>
   <property name="template" value="Blocks"/>
  </properties>
 </tile>
 <tile id="29" type="hazard"/>
 <tile id="30" type="hazard">
  <animation>
   <frame tileid="30" duration="220"/>
   <frame tileid="37" duration="220"/>
   <frame tileid="38" duration="220"/>
  </animation>
 </tile>
 <tile id="31" type="hazard"/>
 <tile id="32">
  <properties>
   <property name="template" value="Back wall"/>
  </properties>
 </tile>
 <tile id="37" type="hazard"/>
 <tile id="38" type="hazard"/>
 <tile id="40" type="slippery">
  <properties>
   <property name="template" value="Ice"/>
  </properties>
 </tile>
</tileset>
