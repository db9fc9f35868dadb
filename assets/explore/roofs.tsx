<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Roofs" tilewidth="32" tileheight="32" tilecount="48" columns="8">
 <properties>
  <property name="layer" value="Roofs"/>
 </properties>
 <image source="roofs.png" width="256" height="192"/>
 <tile id="0">
  <properties>
   <property name="lone" value="Tiled roof"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="lone" value="Thatch"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="joins" value="Tiled roof"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="joins" value="Tiled roof"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="joins" value="Tiled roof"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="joins" value="Thatch"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="joins" value="Tiled roof"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="joins" value="Tiled roof"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="joins" value="Tiled roof"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Tiled roof" type="edge" tile="10">
   <wangcolor name="Tiled roof" color="#dc3c42" tile="10" probability="1"/>
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="5" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="7" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="9" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="10" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="11" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="12" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="13" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="14" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="15" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="Thatch" type="edge" tile="26">
   <wangcolor name="Thatch" color="#ecc584" tile="26" probability="1"/>
   <wangtile tileid="17" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="18" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="19" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="20" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="21" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="22" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="23" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="24" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="25" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="26" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="27" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="28" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="29" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="30" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="31" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
