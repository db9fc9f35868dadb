<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Things" tilewidth="32" tileheight="32" tilecount="24" columns="8">
 <properties>
  <property name="layer" value="Objects"/>
 </properties>
 <image source="things.png" width="256" height="96"/>
 <tile id="0" type="start"/>
 <tile id="1" type="boat"/>
 <tile id="2" type="treasure">
  <properties>
   <property name="name" value="Treasure"/>
  </properties>
 </tile>
 <tile id="3" type="find">
  <properties>
   <property name="name" value="Compass"/>
  </properties>
 </tile>
 <tile id="4" type="find">
  <properties>
   <property name="name" value="Spyglass"/>
  </properties>
 </tile>
 <tile id="5" type="find">
  <properties>
   <property name="name" value="Key"/>
  </properties>
 </tile>
 <tile id="6" type="sign">
  <properties>
   <property name="name" value="Signpost"/>
  </properties>
 </tile>
 <tile id="7" type="chest">
  <properties>
   <property name="name" value="Chest"/>
  </properties>
 </tile>
 <tile id="8" type="villager">
  <properties>
   <property name="name" value="Fisher"/>
  </properties>
 </tile>
 <tile id="9" type="villager">
  <properties>
   <property name="name" value="Elder"/>
  </properties>
 </tile>
 <tile id="10" type="villager">
  <properties>
   <property name="name" value="Farmer"/>
  </properties>
 </tile>
 <tile id="11" type="villager">
  <properties>
   <property name="name" value="Child"/>
  </properties>
 </tile>
 <tile id="12" type="villager">
  <properties>
   <property name="name" value="Guard"/>
  </properties>
 </tile>
 <tile id="13" type="villager">
  <properties>
   <property name="name" value="Baker"/>
  </properties>
 </tile>
 <tile id="14" type="villager">
  <properties>
   <property name="name" value="Hermit"/>
  </properties>
 </tile>
 <tile id="15" type="villager">
  <properties>
   <property name="name" value="Sailor"/>
  </properties>
 </tile>
 <tile id="16" type="animal">
  <properties>
   <property name="name" value="Sheep"/>
   <property name="text" value="Baa."/>
  </properties>
 </tile>
 <tile id="17" type="animal">
  <properties>
   <property name="name" value="Cow"/>
   <property name="text" value="Moo. (She has thought about it for some time.)"/>
  </properties>
 </tile>
 <tile id="18" type="animal">
  <properties>
   <property name="name" value="Hen"/>
   <property name="text" value="Bok?"/>
  </properties>
 </tile>
 <tile id="19" type="animal">
  <properties>
   <property name="name" value="Dog"/>
   <property name="text" value="Woof! You are the best thing that has ever happened."/>
  </properties>
 </tile>
 <tile id="20" type="animal">
  <properties>
   <property name="name" value="Cat"/>
   <property name="text" value="The cat knows exactly where the treasure is."/>
  </properties>
 </tile>
 <tile id="21" type="animal">
  <properties>
   <property name="name" value="Crab"/>
   <property name="text" value="It sidesteps the question."/>
  </properties>
 </tile>
 <tile id="22" type="animal">
  <properties>
   <property name="name" value="Camel"/>
   <property name="text" value="It looks at you as if you were a very small dune."/>
  </properties>
 </tile>
 <tile id="23" type="animal">
  <properties>
   <property name="name" value="Duck"/>
   <property name="text" value="Quack."/>
  </properties>
 </tile>
</tileset>
