# The engine's targets, and baldosa_add_game(). A checkout, FetchContent and the installed package
# all come here. It is built from source with each game, since it must suit that game's Emscripten.
include_guard(GLOBAL)
cmake_policy(VERSION 4.4)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release or RelWithDebInfo" FORCE)
endif()
option(BALDOSA_RUNNERS "With Emscripten, also build native runners, in the folder native" ON)
set(BALDOSA_RUNNER_FLAGS "-O1 -DNDEBUG" CACHE STRING "Their flags in Release, chosen to build quickly")
set(BALDOSA_SOURCES ${CMAKE_BINARY_DIR}/sources CACHE PATH "Where to unpack libraries' sources")
get_filename_component(root ${CMAKE_CURRENT_LIST_DIR}/../.. ABSOLUTE)
set(BALDOSA_ROOT ${root} CACHE INTERNAL "")
set(BALDOSA_WASM_FEATURES -mcpu=mvp -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext
  CACHE INTERNAL "")

include(${CMAKE_CURRENT_LIST_DIR}/compiler.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/libraries.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/targets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/game.cmake)

function(baldosa_add_base)
  baldosa_find_basics()
  baldosa_folder(base USES cglm stb utf8proc)
  target_include_directories(baldosa_base PUBLIC ${BALDOSA_ROOT}/src ${BALDOSA_HEADERS})
  target_compile_definitions(baldosa_base PUBLIC _XOPEN_SOURCE=700)
  # A fused multiply-add would round differently from wasm.
  target_compile_options(baldosa_base PUBLIC -std=c23 -ffp-contract=off -fno-math-errno)
  target_link_libraries(baldosa_base PUBLIC m)
  if(EMSCRIPTEN)
    # Even in Debug, since only a page that is optimised as a whole can link without the readers.
    target_compile_options(baldosa_base PUBLIC ${BALDOSA_WASM_FEATURES} -Oz -flto)
  endif()
endfunction()

# Made only when a game asks, as it takes several libraries.
function(baldosa_add_readers)
  if(TARGET baldosa_readers)
    return()
  endif()
  baldosa_find_readers()
  baldosa_folder(formats AS readers WITHOUT "/(baked|base64)\\.c$"
    USES formats expat yajl z minizip zstd spng)
endfunction()

# A folder uses only folders in the groups above its own.
baldosa_add_base()

baldosa_folder(gfx USES base)
baldosa_folder(audio USES base)

baldosa_folder(map USES gfx)

baldosa_folder(formats ONLY "/(baked|base64)\\.c$" USES map b64)
baldosa_folder(physics USES map)
baldosa_folder(ui USES gfx)
baldosa_embed(baldosa_ui ui_assets ${BALDOSA_ROOT}/assets/ui)

baldosa_folder(play USES audio formats ui)

baldosa_folder(app USES play physics)

# The hosts run whichever product they are linked with.
baldosa_folder(host AS exports OBJECT ONLY "/exports\\.c$" USES app)
if(NOT EMSCRIPTEN)
  baldosa_folder(host AS command WITHOUT "/(exports|bake|main)\\.c$" USES app)
  baldosa_add_readers()
  target_link_libraries(baldosa_play PUBLIC baldosa_readers)
endif()

# On a damaged file stb's arithmetic overflows, which harms only that picture once it is defined.
set_source_files_properties(${BALDOSA_ROOT}/src/gfx/decode.c
  PROPERTIES COMPILE_FLAGS "-fwrapv -fno-sanitize=shift,nonnull-attribute")
if(EMSCRIPTEN)
  # Only drawing and the inner loops of the solver are worth bytes for speed.
  set(hot base/heap gfx/blit gfx/canvas gfx/cull gfx/depth gfx/shapes gfx/sprite gfx/text gfx/variants map/breakage
    map/draw map/draw_tile map/draw_transitions map/grid map/map map/overview physics/obstacles
    physics/sweep physics/world)
  list(TRANSFORM hot REPLACE "(.+)" "${BALDOSA_ROOT}/src/\\1.c")
  set_source_files_properties(${hot} PROPERTIES COMPILE_OPTIONS -Os)
endif()
