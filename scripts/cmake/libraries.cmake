# Finds cglm and stb, both only headers, or else fetches pinned releases.
include(FetchContent)

# Makes the target `name` from the folder that holds `header`. Its headers are linked into the build
# tree, because naming /usr/include to Emscripten would bring in the wrong C library.
function(baldosa_header_library name header prefix source_folder url)
  find_path(${name}_folder ${header}
    PATHS /usr/include /usr/local/include /opt/homebrew/include
    PATH_SUFFIXES ${name} NO_CMAKE_FIND_ROOT_PATH)
  set(folder ${${name}_folder})
  if(NOT folder)
    message(STATUS "${name} is not installed; fetching ${url}")
    FetchContent_Declare(${name} URL ${url} SOURCE_SUBDIR headers-only)
    FetchContent_MakeAvailable(${name})
    set(folder ${${name}_SOURCE_DIR}/${source_folder})
  endif()
  set(include ${PROJECT_BINARY_DIR}/include)
  file(MAKE_DIRECTORY ${include})
  file(CREATE_LINK ${folder} ${include}/${name} SYMBOLIC)
  add_library(${name} INTERFACE)
  target_include_directories(${name} SYSTEM INTERFACE ${include}/${prefix})
endfunction()

if(POLICY CMP0135)
  cmake_policy(SET CMP0135 NEW)
endif()
baldosa_header_library(cglm vec2-ext.h "" include/cglm
  https://github.com/recp/cglm/archive/refs/tags/v0.8.8.tar.gz)
baldosa_header_library(stb stb_image.h stb ""
  https://github.com/nothings/stb/archive/8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55.tar.gz)
target_compile_definitions(cglm INTERFACE CGLM_USE_ANONYMOUS_STRUCT=1)
