<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Bonuses" tilewidth="20" tileheight="12" tilecount="32" columns="8">
 <tileoffset x="0" y="1"/>
 <properties>
  <property name="layer" value="Bonuses"/>
 </properties>
 <image source="bonuses.png" width="160" height="48"/>
 <tile id="0">
  <properties>
   <property name="bonus" value="200"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="bonus" value="500"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="bonus" value="1000"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="bonus" value="2000"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="bonus" value="5000"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="bonus" value="10000"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="bonus" value="wide"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="bonus" value="narrow"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="bonus" value="life"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="bonus" value="ball"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="bonus" value="random"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="bonus" value="joker"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="bonus" value="reset"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="bonus" value="time"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="bonus" value="gold"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="bonus" value="sticky"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="bonus" value="fast"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="bonus" value="slow"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="bonus" value="dark"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="bonus" value="ghost"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="bonus" value="magnet"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="bonus" value="jinx"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="bonus" value="floor"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="bonus" value="chaos"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="bonus" value="bomb"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="bonus" value="weak"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="bonus" value="energy"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="bonus" value="gun"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="bonus" value="freeze"/>
  </properties>
 </tile>
</tileset>
