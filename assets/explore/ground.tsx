<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Ground" tilewidth="32" tileheight="32" tilecount="24" columns="8">
 <properties>
  <property name="layer" value="Base"/>
 </properties>
 <image source="ground.png" width="256" height="96"/>
 <tile id="0" type="water">
  <properties>
   <property name="name" value="Sea"/>
   <property name="cycle" value="#7fb2e6 #5a9be6 #399ba4 #2a7d85"/>
  </properties>
 </tile>
 <tile id="1" type="water">
  <properties>
   <property name="name" value="Shallows"/>
   <property name="rim" type="color" value="#ff399ba4"/>
   <property name="cycle" value="#dcf0ff #8fe6cf #86bdb8 #99ccff #b5dcff"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="Sand"/>
   <property name="rim" type="color" value="#ffddad6c"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="Desert"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="Marsh"/>
   <property name="rim" type="color" value="#ff3d6646"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="Soil"/>
   <property name="rim" type="color" value="#ff77432f"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="Grass"/>
   <property name="rim" type="color" value="#ff527f4e"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="Moor"/>
   <property name="rim" type="color" value="#ff47734a"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="Rock"/>
   <property name="rim" type="color" value="#ff746a8c"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="Snow"/>
   <property name="rim" type="color" value="#ffb5dcff"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="Meadow"/>
  </properties>
 </tile>
 <tile id="11" type="road">
  <properties>
   <property name="name" value="Cobbles"/>
   <property name="rim" type="color" value="#ff746a8c"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="moulds" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
