<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Shapes" tilewidth="32" tileheight="32" tilecount="88" columns="8">
 <properties>
  <property name="layer" value="Shapes"/>
 </properties>
 <image source="shapes.png" width="256" height="352"/>
 <tile id="0" type="road">
  <properties>
   <property name="lone" value="Road"/>
  </properties>
 </tile>
 <tile id="1" type="road"/>
 <tile id="2" type="road"/>
 <tile id="3" type="road"/>
 <tile id="4" type="road"/>
 <tile id="5" type="road"/>
 <tile id="6" type="road"/>
 <tile id="7" type="road"/>
 <tile id="8" type="road"/>
 <tile id="9" type="road"/>
 <tile id="10" type="road"/>
 <tile id="11" type="road"/>
 <tile id="12" type="road"/>
 <tile id="13" type="road"/>
 <tile id="14" type="road"/>
 <tile id="15" type="road"/>
 <tile id="16" type="solid">
  <properties>
   <property name="lone" value="Wall"/>
  </properties>
 </tile>
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20" type="solid"/>
 <tile id="21" type="solid"/>
 <tile id="22" type="solid"/>
 <tile id="23" type="solid"/>
 <tile id="24" type="solid"/>
 <tile id="25" type="solid"/>
 <tile id="26" type="solid"/>
 <tile id="27" type="solid"/>
 <tile id="28" type="solid"/>
 <tile id="29" type="solid"/>
 <tile id="30" type="solid"/>
 <tile id="31" type="solid"/>
 <tile id="32" type="solid">
  <properties>
   <property name="lone" value="Fence"/>
  </properties>
 </tile>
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
 <tile id="48" type="road">
  <properties>
   <property name="joins" value="Wall, Road"/>
   <property name="name" value="Door"/>
  </properties>
 </tile>
 <tile id="49" type="solid">
  <properties>
   <property name="joins" value="Wall"/>
   <property name="name" value="Window"/>
  </properties>
 </tile>
 <tile id="50" type="road">
  <properties>
   <property name="joins" value="Fence, Road"/>
   <property name="name" value="Gate"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="name" value="Floor"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="name" value="Tiled floor"/>
  </properties>
 </tile>
 <tile id="53" type="bridge">
  <properties>
   <property name="joins" value="Road"/>
   <property name="name" value="Pier"/>
  </properties>
 </tile>
 <tile id="54" type="bridge">
  <properties>
   <property name="joins" value="Road"/>
   <property name="name" value="Pier"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="name" value="Rug"/>
  </properties>
 </tile>
 <tile id="56" type="solid">
  <properties>
   <property name="name" value="Mountain"/>
   <property name="tall" value="mountain"/>
  </properties>
 </tile>
 <tile id="57" type="solid">
  <properties>
   <property name="name" value="Mountain"/>
   <property name="tall" value="crag"/>
  </properties>
 </tile>
 <tile id="58" type="solid">
  <properties>
   <property name="name" value="Snowy mountain"/>
   <property name="tall" value="peak"/>
  </properties>
 </tile>
 <tile id="59" type="solid">
  <properties>
   <property name="name" value="Mesa"/>
   <property name="tall" value="mesa"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="name" value="Hill"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="name" value="Dune"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="name" value="Wheat"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="name" value="Cabbages"/>
  </properties>
 </tile>
 <tile id="64" type="solid">
  <properties>
   <property name="name" value="Tree"/>
   <property name="tall" value="tree"/>
  </properties>
 </tile>
 <tile id="65" type="solid">
  <properties>
   <property name="name" value="Pine"/>
   <property name="tall" value="pine"/>
  </properties>
 </tile>
 <tile id="66" type="solid">
  <properties>
   <property name="name" value="Palm"/>
   <property name="tall" value="palm"/>
  </properties>
 </tile>
 <tile id="67" type="solid">
  <properties>
   <property name="name" value="Snowy pine"/>
   <property name="tall" value="snowy_pine"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="name" value="Daisies"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="name" value="Poppies"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="name" value="Tufts"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="name" value="Reeds"/>
  </properties>
 </tile>
 <tile id="72" type="solid">
  <properties>
   <property name="name" value="Boulder"/>
  </properties>
 </tile>
 <tile id="73" type="solid">
  <properties>
   <property name="name" value="Cactus"/>
  </properties>
 </tile>
 <tile id="74" type="solid">
  <properties>
   <property name="name" value="Column"/>
  </properties>
 </tile>
 <tile id="75" type="solid">
  <properties>
   <property name="name" value="Lighthouse"/>
   <property name="tall" value="lighthouse"/>
  </properties>
 </tile>
 <tile id="76" type="solid">
  <properties>
   <property name="name" value="Bed"/>
  </properties>
 </tile>
 <tile id="77" type="solid">
  <properties>
   <property name="name" value="Table"/>
  </properties>
 </tile>
 <tile id="78" type="solid">
  <properties>
   <property name="name" value="Bookshelf"/>
  </properties>
 </tile>
 <tile id="79" type="solid">
  <properties>
   <property name="name" value="Hearth"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="name" value="Pebbles"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="name" value="Shells"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="name" value="Bones"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="name" value="Bush"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="name" value="Lily pads"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="name" value="Tufts"/>
  </properties>
 </tile>
 <tile id="86" type="road">
  <properties>
   <property name="joins" value="Road"/>
   <property name="name" value="Paving"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="name" value="Driftwood"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Road" type="edge" tile="10">
   <wangcolor name="Road" color="#cd9352" tile="10" probability="1"/>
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
  <wangset name="Wall" type="edge" tile="26">
   <wangcolor name="Wall" color="#9e9ab4" tile="26" probability="1"/>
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
  <wangset name="Fence" type="edge" tile="42">
   <wangcolor name="Fence" color="#77432f" tile="42" probability="1"/>
   <wangtile tileid="33" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="34" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="35" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="36" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="37" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="38" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="39" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="40" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="41" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="42" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="43" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="44" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="45" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="46" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="47" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
