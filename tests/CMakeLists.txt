find_path(CMOCKA_INCLUDE cmocka.h)
find_library(CMOCKA_LIBRARY cmocka)
if(NOT CMOCKA_INCLUDE OR NOT CMOCKA_LIBRARY)
  message(FATAL_ERROR
    "The tests need cmocka (libcmocka-dev). Install it, or configure with -DBALDOSA_TESTS=OFF.")
endif()

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC .)
target_include_directories(test_support SYSTEM PUBLIC ${CMOCKA_INCLUDE})
target_link_libraries(test_support PUBLIC baldosa_command baldosa_game ${CMOCKA_LIBRARY})

file(GLOB unit_tests CONFIGURE_DEPENDS */*_test.c)
foreach(source IN LISTS unit_tests)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES TIMEOUT 400)
endforeach()

add_test(NAME command_line
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/command/command_test.sh $<TARGET_FILE:baldosa>)
add_test(NAME map_commands
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/command/maps_test.sh $<TARGET_FILE:baldosa>)
add_test(NAME bot_commands
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/command/bot_test.sh $<TARGET_FILE:baldosa>)
add_test(NAME set_commands
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/command/sets_test.sh $<TARGET_FILE:baldosa>)
add_test(NAME replay_commands
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/command/replay_test.sh $<TARGET_FILE:baldosa>)
add_test(NAME debian_sets
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/command/debian_sets_test.sh $<TARGET_FILE:baldosa>)
set_tests_properties(debian_sets lbreakout_debian_test PROPERTIES SKIP_RETURN_CODE 77)
add_test(NAME layers
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}/src
          -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)

baldosa_add_game(starter SOURCES ../src/starter/game.c ASSETS ../assets/starter
  TESTS ../src/starter/test.c)

if(BALDOSA_TILED)
  find_program(NODE node REQUIRED)
  foreach(name generated shared)
    add_test(NAME tiled_${name} COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/tiled/${name}.test.js)
    set_tests_properties(tiled_${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 400
      ENVIRONMENT BALDOSA_NATIVE=${PROJECT_BINARY_DIR})
  endforeach()
endif()

add_executable(native_host page/native_host.c)
target_link_libraries(native_host PRIVATE baldosa_exports baldosa_game)

if(BALDOSA_BROWSERS)
  find_program(NODE node REQUIRED)
  file(GLOB page_tests CONFIGURE_DEPENDS page/*.test.js)
  foreach(source IN LISTS page_tests)
    cmake_path(GET source STEM name)
    add_test(NAME page_${name} COMMAND ${NODE} ${source})
    # Two browsers at once would starve each other of frames.
    set_tests_properties(page_${name} PROPERTIES RUN_SERIAL ON TIMEOUT 400
      ENVIRONMENT "BALDOSA_PAGE=${BALDOSA_PAGE};BALDOSA_NATIVE=${PROJECT_BINARY_DIR}")
  endforeach()
  add_test(NAME starter_projects COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/starter/starter.test.js)
  set_tests_properties(starter_projects PROPERTIES RUN_SERIAL ON TIMEOUT 900 ENVIRONMENT
    "BALDOSA_PAGE=${BALDOSA_PAGE};BALDOSA_NATIVE=${PROJECT_BINARY_DIR};BALDOSA_SOURCES=${BALDOSA_SOURCES}")
endif()

add_subdirectory(docs)
