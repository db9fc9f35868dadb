cmake_minimum_required(VERSION 4.4)
project(Baldosa VERSION 0.1.0 LANGUAGES C)

# Someone else's game has fetched us, and wants only the engine.
if(NOT PROJECT_IS_TOP_LEVEL)
  include(scripts/cmake/engine.cmake)
  return()
endif()

option(BALDOSA_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(BALDOSA_TESTS "Build the tests" ON)
option(BALDOSA_BENCH "Build the benchmarks, which need SDL2 and pixman" OFF)
option(BALDOSA_TILED "Add the tests that compare with Tiled, which need it and Node" OFF)
option(BALDOSA_FUZZ "Build the libFuzzer targets, which need Clang" OFF)
option(BALDOSA_BROWSERS "Add the tests of BALDOSA_PAGE and of the starter, which need browsers" OFF)
set(BALDOSA_PAGE "" CACHE FILEPATH "A built index.html, to install and to test")

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_compile_options(
  -Werror -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wvla
  -Wno-missing-field-initializers) # zero means "default"
if(CMAKE_C_COMPILER_ID MATCHES Clang)
  add_compile_options(-Wno-enum-float-conversion) # our named constants are enums
endif()
if(BALDOSA_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_definitions(BALDOSA_SANITIZE)
  add_compile_options(${sanitizers} -O1 -g1) # enough for reports, and a third quicker to build
  add_link_options(${sanitizers})
endif()
if(BALDOSA_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

set(BALDOSA_RUNNERS OFF CACHE BOOL "") # scripts/build makes the command in a tree of its own
include(scripts/cmake/engine.cmake)
add_subdirectory(src)
if(NOT EMSCRIPTEN)
  include(scripts/cmake/package.cmake)
endif()

if(BALDOSA_TESTS AND NOT EMSCRIPTEN)
  enable_testing()
  add_subdirectory(tests)
endif()
if(BALDOSA_BENCH)
  add_subdirectory(tests/bench)
endif()
if(BALDOSA_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
