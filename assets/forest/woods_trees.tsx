<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Trees" tilewidth="64" tileheight="64" tilecount="4" columns="4">
 <tileoffset x="-8" y="-8"/>
 <properties>
  <property name="layer" value="Things"/>
 </properties>
 <image source="trees.png" width="256" height="64"/>
 <tile id="0" type="tree"/>
 <tile id="1" type="tree"/>
 <tile id="2" type="tree"/>
 <tile id="3" type="tree"/>
</tileset>
