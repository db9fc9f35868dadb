<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Bricks" tilewidth="20" tileheight="10" tilecount="32" columns="8">
 <properties>
  <property name="layer" value="Bricks"/>
 </properties>
 <image source="bricks.png" width="160" height="40"/>
 <tile id="9">
  <properties>
   <property name="hits" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="hits" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="11" type="healing"/>
 <tile id="12" type="healing">
  <properties>
   <property name="hits" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="13" type="healing">
  <properties>
   <property name="hits" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="14" type="hidden">
  <properties>
   <property name="hits" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="15" type="bomb"/>
 <tile id="16" type="seed"/>
 <tile id="17" type="wall"/>
 <tile id="18" type="steel"/>
 <tile id="19" type="chaos"/>
 <tile id="21">
  <properties>
   <property name="unlisted" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="unlisted" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="unlisted" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="unlisted" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
