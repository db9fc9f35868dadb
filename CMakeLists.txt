cmake_minimum_required(VERSION 3.21)
project(Baldosa LANGUAGES C)

option(BALDOSA_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(BALDOSA_TESTS "Build the tests" ON)
option(BALDOSA_BENCH "Build the benchmarks, which need SDL2 and pixman" OFF)
option(BALDOSA_TILED "Add the tests that compare with Tiled, which need it and Node" OFF)
option(BALDOSA_FUZZ "Build the libFuzzer targets, which need Clang" OFF)
set(BALDOSA_PAGE "" CACHE FILEPATH "A built index.html, to add the tests that need the page")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release or RelWithDebInfo" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_compile_definitions(_XOPEN_SOURCE=700)
add_compile_options(
  -Werror -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wvla -Wstrict-prototypes
  -Wno-missing-field-initializers # zero means "default"
  -ffp-contract=off # a fused multiply-add would round differently from wasm
  -fno-math-errno)
if(CMAKE_C_COMPILER_ID MATCHES Clang)
  add_compile_options(-Wno-enum-float-conversion) # our named constants are enums
endif()
if(EMSCRIPTEN)
  add_compile_options(-msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext)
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

include(scripts/cmake/libraries.cmake)
include(scripts/cmake/targets.cmake)
add_subdirectory(src)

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
