<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Ground" tilewidth="128" tileheight="64" tilecount="3" columns="1">
 <image source="ground.png" width="128" height="192"/>
</tileset>
