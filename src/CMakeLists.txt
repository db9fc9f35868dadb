# A folder uses only folders in the groups above its own.

baldosa_folder(base USES cglm stb utf8proc m)

baldosa_folder(gfx USES base)
# On a damaged file stb's arithmetic overflows, which harms only that picture once it is defined.
set_source_files_properties(gfx/decode.c PROPERTIES COMPILE_FLAGS "-fwrapv -fno-sanitize=shift,nonnull-attribute")
baldosa_folder(audio USES base)

baldosa_folder(map USES gfx)

baldosa_folder(formats USES map expat yajl b64 z minizip zstd spng)
baldosa_folder(physics USES map)
baldosa_folder(ui USES gfx)
baldosa_embed(ui)

baldosa_folder(play USES audio formats ui)

baldosa_folder(app USES play)
set(games platformer forest breakout explore)
foreach(game IN LISTS games)
  baldosa_folder(games/${game} USES play physics)
  baldosa_embed(${game})
endforeach()

baldosa_folder(studio USES app)
baldosa_embed(studio)

# The hosts run whichever product they are linked with.
add_library(host_exports OBJECT host/exports.c)
file(GLOB command_sources CONFIGURE_DEPENDS host/*.c)
list(FILTER command_sources EXCLUDE REGEX "/exports.c$")
add_library(host_command OBJECT EXCLUDE_FROM_ALL ${command_sources})
target_link_libraries(host_exports PUBLIC app)
target_link_libraries(host_command PUBLIC app)

baldosa_folder(arcade USES studio ${games})
baldosa_embed(arcade)

add_executable(baldosa)
if(EMSCRIPTEN)
  target_link_libraries(baldosa PRIVATE host_exports arcade)
  baldosa_wasm(baldosa)
  baldosa_page(baldosa ${PROJECT_SOURCE_DIR}/assets/arcade/icon.png)
  # Only drawing and the inner loops of the solver are worth bytes for speed.
  foreach(target base audio formats physics ui play app ${games} studio host_exports arcade)
    target_compile_options(${target} PRIVATE -Os)
  endforeach()
  set_source_files_properties(base/heap.c physics/world.c physics/sweep.c physics/obstacles.c
    games/platformer/chart.c games/forest/rules.c games/forest/senses.c games/explore/fog.c
    PROPERTIES COMPILE_OPTIONS -O3)
  set_source_files_properties(gfx/decode.c map/interpret.c map/object.c map/tileset.c map/fields.c
    map/node.c map/draw_objects.c map/autotile.c map/template.c map/terrain.c map/dress.c map/mould.c map/cycle.c
    PROPERTIES COMPILE_OPTIONS -Os)
else()
  target_link_libraries(baldosa PRIVATE host_command arcade)
endif()
