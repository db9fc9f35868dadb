<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Mushrooms" tilewidth="16" tileheight="16" tilecount="5" columns="5">
 <tileoffset x="16" y="-9"/>
 <properties>
  <property name="layer" value="Things"/>
 </properties>
 <image source="mushrooms.png" width="80" height="16"/>
 <tile id="0" type="mushroom"/>
 <tile id="1" type="haste"/>
 <tile id="2" type="veil"/>
 <tile id="3" type="mushroom"/>
 <tile id="4" type="poison"/>
</tileset>
