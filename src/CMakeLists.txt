# Our own product. scripts/cmake/engine.cmake makes the engine that it stands on.

set(games platformer forest breakout explore)
foreach(game IN LISTS games)
  baldosa_folder(games/${game} USES play physics)
  baldosa_embed(baldosa_${game} ${game}_assets ${PROJECT_SOURCE_DIR}/assets/${game})
endforeach()

baldosa_folder(studio USES app)
baldosa_embed(baldosa_studio studio_assets ${PROJECT_SOURCE_DIR}/assets/studio)

list(TRANSFORM games PREPEND baldosa_)
baldosa_add_game(baldosa
  SOURCES arcade/arcade.c arcade/launcher.c
  ASSETS ${PROJECT_SOURCE_DIR}/assets/arcade
  LIBRARIES baldosa_studio ${games}
  TITLE Baldosa
  ICON ${PROJECT_SOURCE_DIR}/assets/arcade/icon.png
  OPENS_FILES)

if(EMSCRIPTEN)
  # The inner loops of the solver are worth bytes for speed.
  set_source_files_properties(games/platformer/chart.c games/forest/rules.c games/forest/senses.c
    games/explore/fog.c PROPERTIES COMPILE_OPTIONS -O2)
endif()
