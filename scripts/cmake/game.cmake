# baldosa_add_game(NAME SOURCES file... ASSETS folder
#                  [TESTS file...] [LIBRARIES target...] [TITLE text] [ICON png] [OPENS_FILES])
#
# With plain CMake it makes the headless runner NAME, and a ctest test of each of TESTS. With
# emcmake it makes index.html and a script `serve`, and builds all that in the folder `native` too.
# docs/api.md has the rest.

# The same project again, with the machine's own compiler and the same copy of the engine.
function(baldosa_configure_native)
  get_property(is_done GLOBAL PROPERTY BALDOSA_HAS_NATIVE)
  if(is_done)
    return()
  endif()
  set_property(GLOBAL PROPERTY BALDOSA_HAS_NATIVE TRUE)
  set(passed -DFETCHCONTENT_SOURCE_DIR_BALDOSA=${BALDOSA_ROOT})
  foreach(name Baldosa_DIR BALDOSA_SOURCES CMAKE_BUILD_TYPE CMAKE_MAKE_PROGRAM)
    if(${name})
      list(APPEND passed -D${name}=${${name}})
    endif()
  endforeach()
  list(APPEND passed "-DCMAKE_C_FLAGS_RELEASE=${BALDOSA_RUNNER_FLAGS}"
    -DCMAKE_EXPORT_COMPILE_COMMANDS=ON) # for editors
  if(NOT Baldosa_DIR)
    list(APPEND passed -DCMAKE_DISABLE_FIND_PACKAGE_Baldosa=ON)
  endif()
  # CMake puts the compiler that it has found in the environment.
  execute_process(
    COMMAND ${CMAKE_COMMAND} -E env --unset=CC --unset=CXX
            ${CMAKE_COMMAND} -S ${CMAKE_SOURCE_DIR} -B ${CMAKE_BINARY_DIR}/native
            -G ${CMAKE_GENERATOR} -Wno-unused-cli ${passed}
    OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
  file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/native.cmake CONTENT "subdirs(native)\n")
  set_property(DIRECTORY ${CMAKE_SOURCE_DIR} APPEND PROPERTY TEST_INCLUDE_FILES
    ${CMAKE_BINARY_DIR}/native.cmake)
endfunction()

function(baldosa_add_runner name)
  add_executable(${name} ${BALDOSA_ROOT}/src/host/main.c)
  target_link_libraries(${name} PRIVATE baldosa_command ${name}_game)
  foreach(source IN LISTS arg_TESTS)
    cmake_path(GET source STEM stem)
    add_executable(${name}_${stem} ${source})
    target_compile_options(${name}_${stem} PRIVATE -UNDEBUG)
    target_link_libraries(${name}_${stem} PRIVATE ${name}_game)
    add_test(NAME ${name}_${stem} COMMAND ${name}_${stem})
  endforeach()
  if(NOT arg_OPENS_FILES)
    add_executable(${name}_bake ${BALDOSA_ROOT}/src/host/bake.c)
    target_link_libraries(${name}_bake PRIVATE baldosa_command ${name}_game)
    set(baked ${CMAKE_BINARY_DIR}/${name}_baked.c)
    set(libraries ${name}_game)
    foreach(library IN LISTS arg_LIBRARIES)
      if(TARGET ${library})
        get_target_property(kind ${library} TYPE)
        if(kind STREQUAL STATIC_LIBRARY)
          list(APPEND libraries ${library})
        endif()
      endif()
    endforeach()
    list(TRANSFORM libraries REPLACE ".+" "$<TARGET_FILE:\\0>")
    add_custom_command(OUTPUT ${baked} COMMAND ${name}_bake ${baked} ${libraries} DEPENDS ${name}_bake
      COMMENT "Checking and baking the assets of ${name}" VERBATIM)
    add_custom_target(${name}_baked ALL DEPENDS ${baked})
  endif()
endfunction()

function(baldosa_add_module name)
  add_executable(${name})
  target_link_libraries(${name} PRIVATE baldosa_exports ${name}_game)
  baldosa_wasm(${name})
  set(baked ${CMAKE_BINARY_DIR}/native/${name}_baked.c)
  if(BALDOSA_RUNNERS OR NOT arg_OPENS_FILES)
    baldosa_configure_native()
    add_custom_target(${name}_native ALL
      COMMAND ${CMAKE_COMMAND} --build ${CMAKE_BINARY_DIR}/native
      BYPRODUCTS ${baked} COMMENT "Building the native runner" USES_TERMINAL VERBATIM)
  endif()
  if(arg_OPENS_FILES)
    baldosa_add_readers()
    target_link_libraries(${name}_game PUBLIC baldosa_readers)
  else()
    target_sources(${name} PRIVATE ${baked})
    add_dependencies(${name} ${name}_native)
  endif()
endfunction()

# It does without SIMD, so that a browser which lacks that gets as far as being told so.
function(baldosa_add_unpacker)
  if(TARGET baldosa_unpacker)
    return()
  endif()
  baldosa_find_lzma()
  add_executable(baldosa_unpacker ${BALDOSA_ROOT}/web/unpack.c)
  set_target_properties(baldosa_unpacker PROPERTIES SUFFIX .wasm)
  target_compile_options(baldosa_unpacker PRIVATE -std=c23 -mcpu=mvp -mbulk-memory -Os -flto)
  target_link_libraries(baldosa_unpacker PRIVATE baldosa_lzma)
  target_link_options(baldosa_unpacker PRIVATE
    -Os -flto -g0 --no-entry -sSTANDALONE_WASM -sMALLOC=none -Wl,--no-stack-first
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=128KB -sTOTAL_STACK=16KB
    # The decoder must stay a call of its own; see STEP in unpack.c.
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)
endfunction()

function(baldosa_add_page name)
  find_program(BALDOSA_ESBUILD esbuild REQUIRED)
  find_program(BALDOSA_XZ xz REQUIRED)
  baldosa_add_unpacker()
  find_program(BALDOSA_NODE node HINTS $ENV{EMSDK_NODE}/.. REQUIRED)
  set(folder ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
  if(NOT folder)
    set(folder ${CMAKE_CURRENT_BINARY_DIR})
  endif()
  set(packer ${BALDOSA_ROOT}/scripts/lib/pack.mjs)
  file(GLOB web CONFIGURE_DEPENDS ${BALDOSA_ROOT}/web/*)
  add_custom_command(OUTPUT ${folder}/index.html
    COMMAND ${BALDOSA_NODE} ${packer} ${BALDOSA_ESBUILD} ${BALDOSA_XZ} $<TARGET_FILE:baldosa_unpacker>
            $<TARGET_FILE:${name}> ${arg_OPENS_FILES} ${folder}/index.html "${arg_TITLE}" ${arg_ICON}
    DEPENDS ${name} baldosa_unpacker ${packer} ${web} ${arg_ICON} VERBATIM)
  add_custom_target(${name}_page ALL DEPENDS ${folder}/index.html)

  set(words exec)
  foreach(word ${BALDOSA_NODE} ${BALDOSA_ROOT}/scripts/lib/serve.mjs ${folder}/index.html
               ${CMAKE_SOURCE_DIR} ${CMAKE_COMMAND} ${CMAKE_BINARY_DIR})
    string(REPLACE "'" "'\\''" word "${word}")
    string(APPEND words " '${word}'")
  endforeach()
  file(WRITE ${folder}/serve "#!/bin/sh\n${words}\n")
  file(CHMOD ${folder}/serve PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endfunction()

function(baldosa_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 arg OPENS_FILES "ASSETS;TITLE;ICON" "SOURCES;TESTS;LIBRARIES")
  if(arg_UNPARSED_ARGUMENTS OR NOT arg_SOURCES OR NOT arg_ASSETS)
    message(FATAL_ERROR "Call baldosa_add_game(NAME SOURCES file... ASSETS folder)")
  endif()
  cmake_path(ABSOLUTE_PATH arg_ASSETS NORMALIZE)
  if(NOT IS_DIRECTORY ${arg_ASSETS})
    message(FATAL_ERROR "The folder of assets ${arg_ASSETS} is missing")
  endif()
  if(arg_ICON)
    cmake_path(ABSOLUTE_PATH arg_ICON)
  endif()
  if(NOT DEFINED arg_TITLE)
    set(arg_TITLE ${name})
  endif()

  add_library(${name}_game STATIC ${arg_SOURCES})
  target_link_libraries(${name}_game PUBLIC ${arg_LIBRARIES} baldosa_app)
  if(NOT EMSCRIPTEN OR arg_OPENS_FILES)
    baldosa_embed(${name}_game game_assets ${arg_ASSETS})
  endif()
  if(EMSCRIPTEN)
    baldosa_add_module(${name})
    baldosa_add_page(${name})
  else()
    baldosa_add_runner(${name})
  endif()
endfunction()
