<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Things" tilewidth="48" tileheight="48" tilecount="16" columns="8">
 <properties>
  <property name="layer" value="Things"/>
 </properties>
 <image source="things.png" width="384" height="96"/>
 <tile id="0" type="rock"/>
 <tile id="1" type="rock"/>
 <tile id="2" type="rock"/>
 <tile id="3" type="rock"/>
 <tile id="4" type="log"/>
 <tile id="5" type="log"/>
 <tile id="6" type="log"/>
 <tile id="7" type="log"/>
 <tile id="8" type="fern"/>
 <tile id="9" type="fern"/>
 <tile id="10" type="sign"/>
 <tile id="13" type="start"/>
 <tile id="14" type="monster"/>
 <tile id="15" type="sleeper"/>
</tileset>
