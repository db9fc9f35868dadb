<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Props" tilewidth="32" tileheight="32" tilecount="3" columns="3">
 <properties>
  <property name="layer" value="Shapes"/>
 </properties>
 <image source="props.png" width="96" height="32"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
</tileset>
