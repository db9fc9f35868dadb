<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Bricks" tilewidth="20" tileheight="11" tilecount="4" columns="4">
 <image source="classic.png" width="80" height="11"/>
</tileset>
