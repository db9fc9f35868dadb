<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Rivers" tilewidth="32" tileheight="32" tilecount="24" columns="8">
 <properties>
  <property name="layer" value="Shapes"/>
  <property name="cycle" value="#dcf0ff #8fe6cf #86bdb8 #99ccff #b5dcff"/>
 </properties>
 <image source="rivers.png" width="256" height="96"/>
 <tile id="0" type="water">
  <properties>
   <property name="lone" value="River"/>
  </properties>
 </tile>
 <tile id="1" type="water"/>
 <tile id="2" type="water"/>
 <tile id="3" type="water"/>
 <tile id="4" type="water"/>
 <tile id="5" type="water"/>
 <tile id="6" type="water"/>
 <tile id="7" type="water"/>
 <tile id="8" type="water"/>
 <tile id="9" type="water"/>
 <tile id="10" type="water"/>
 <tile id="11" type="water"/>
 <tile id="12" type="water"/>
 <tile id="13" type="water"/>
 <tile id="14" type="water"/>
 <tile id="15" type="water"/>
 <tile id="16" type="water">
  <properties>
   <property name="joins" value="River"/>
   <property name="name" value="River mouth"/>
  </properties>
 </tile>
 <tile id="17" type="water">
  <properties>
   <property name="joins" value="River"/>
   <property name="name" value="River mouth"/>
  </properties>
 </tile>
 <tile id="18" type="water">
  <properties>
   <property name="joins" value="River"/>
   <property name="name" value="River mouth"/>
  </properties>
 </tile>
 <tile id="19" type="water">
  <properties>
   <property name="joins" value="River"/>
   <property name="name" value="River mouth"/>
  </properties>
 </tile>
 <tile id="20" type="bridge">
  <properties>
   <property name="joins" value="River, Road"/>
  </properties>
 </tile>
 <tile id="21" type="bridge">
  <properties>
   <property name="joins" value="River, Road"/>
  </properties>
 </tile>
 <tile id="22" type="solid">
  <properties>
   <property name="name" value="Fountain"/>
  </properties>
 </tile>
 <tile id="23" type="solid">
  <properties>
   <property name="name" value="Well"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="River" type="edge" tile="10">
   <wangcolor name="River" color="#3568b8" tile="10" probability="1"/>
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
 </wangsets>
</tileset>
