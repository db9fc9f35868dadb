cmake_minimum_required(VERSION 4.4)
project(starter C)
enable_testing()

# An installed Baldosa is used if there is one. Otherwise this commit is fetched.
find_package(Baldosa QUIET NO_CMAKE_FIND_ROOT_PATH)
if(NOT Baldosa_FOUND)
  include(FetchContent)
  FetchContent_Declare(Baldosa @ENGINE@)
  FetchContent_MakeAvailable(Baldosa)
endif()

baldosa_add_game(starter TITLE "Starter" SOURCES game.c ASSETS assets TESTS test.c)
