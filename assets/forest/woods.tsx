<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Woods" tilewidth="48" tileheight="24" tilecount="56" columns="8">
 <properties>
  <property name="layer" value="Ground"/>
 </properties>
 <image source="woods.png" width="384" height="168"/>
 <tile id="33" type="solid"/>
 <tile id="34" type="solid"/>
 <tile id="35" type="solid"/>
 <tile id="36" type="solid"/>
 <tile id="37" type="solid"/>
 <tile id="38" type="solid"/>
 <tile id="39" type="solid"/>
 <tile id="40" type="solid"/>
 <tile id="41" type="solid"/>
 <tile id="42" type="solid"/>
 <tile id="43" type="solid"/>
 <tile id="44" type="solid"/>
 <tile id="45" type="solid"/>
 <tile id="46" type="solid"/>
 <tile id="47" type="solid"/>
 <tile id="52" type="solid"/>
 <tile id="53" type="solid"/>
 <wangsets>
  <wangset name="Ground" type="corner" tile="-1">
   <wangcolor name="Grass" color="#3d6646" tile="0" probability="1"/>
   <wangcolor name="Path" color="#77432f" tile="15" probability="1"/>
   <wangcolor name="Glade" color="#9bdb55" tile="31" probability="1"/>
   <wangcolor name="Water" color="#99ccff" tile="47" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="2" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="4" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="5" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="6" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="7" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="8" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="9" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="10" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="11" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="12" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="13" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="14" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="15" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="16" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="17" wangid="0,1,0,1,0,1,0,3"/>
   <wangtile tileid="18" wangid="0,3,0,1,0,1,0,1"/>
   <wangtile tileid="19" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="20" wangid="0,1,0,3,0,1,0,1"/>
   <wangtile tileid="21" wangid="0,1,0,3,0,1,0,3"/>
   <wangtile tileid="22" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="23" wangid="0,3,0,3,0,1,0,3"/>
   <wangtile tileid="24" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="25" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="26" wangid="0,3,0,1,0,3,0,1"/>
   <wangtile tileid="27" wangid="0,3,0,1,0,3,0,3"/>
   <wangtile tileid="28" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="29" wangid="0,1,0,3,0,3,0,3"/>
   <wangtile tileid="30" wangid="0,3,0,3,0,3,0,1"/>
   <wangtile tileid="31" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="32" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="33" wangid="0,1,0,1,0,1,0,4"/>
   <wangtile tileid="34" wangid="0,4,0,1,0,1,0,1"/>
   <wangtile tileid="35" wangid="0,4,0,1,0,1,0,4"/>
   <wangtile tileid="36" wangid="0,1,0,4,0,1,0,1"/>
   <wangtile tileid="37" wangid="0,1,0,4,0,1,0,4"/>
   <wangtile tileid="38" wangid="0,4,0,4,0,1,0,1"/>
   <wangtile tileid="39" wangid="0,4,0,4,0,1,0,4"/>
   <wangtile tileid="40" wangid="0,1,0,1,0,4,0,1"/>
   <wangtile tileid="41" wangid="0,1,0,1,0,4,0,4"/>
   <wangtile tileid="42" wangid="0,4,0,1,0,4,0,1"/>
   <wangtile tileid="43" wangid="0,4,0,1,0,4,0,4"/>
   <wangtile tileid="44" wangid="0,1,0,4,0,4,0,1"/>
   <wangtile tileid="45" wangid="0,1,0,4,0,4,0,4"/>
   <wangtile tileid="46" wangid="0,4,0,4,0,4,0,1"/>
   <wangtile tileid="47" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="48" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="49" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="50" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="51" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="52" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="53" wangid="0,4,0,4,0,4,0,4"/>
  </wangset>
 </wangsets>
</tileset>
