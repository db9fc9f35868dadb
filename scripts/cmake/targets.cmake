# The functions that make the engine's targets.

# baldosa_folder(FOLDER [AS name] [OBJECT] [ONLY|WITHOUT regex] [USES name...]): a library of the C
# files in one folder of src/. Its target, like each that it uses, has "baldosa_" before its name.
function(baldosa_folder folder)
  cmake_parse_arguments(arg OBJECT "AS;ONLY;WITHOUT" USES ${ARGN})
  if(NOT arg_AS)
    cmake_path(GET folder FILENAME arg_AS)
  endif()
  file(GLOB sources CONFIGURE_DEPENDS ${BALDOSA_ROOT}/src/${folder}/*.c)
  if(arg_ONLY)
    list(FILTER sources INCLUDE REGEX ${arg_ONLY})
  elseif(arg_WITHOUT)
    list(FILTER sources EXCLUDE REGEX ${arg_WITHOUT})
  endif()
  set(kind STATIC)
  if(arg_OBJECT)
    set(kind OBJECT)
  endif()
  add_library(baldosa_${arg_AS} ${kind} EXCLUDE_FROM_ALL ${sources})
  list(TRANSFORM arg_USES PREPEND baldosa_)
  target_link_libraries(baldosa_${arg_AS} PUBLIC ${arg_USES})
endfunction()

# baldosa_embed(TARGET LIST FOLDER): compiles a folder's files into the target, as `Asset LIST[]`.
function(baldosa_embed target list folder)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${target}_assets.c)
  set(links ${CMAKE_CURRENT_BINARY_DIR}/${target}_assets)
  file(MAKE_DIRECTORY ${links})
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*)
  # What editors and desktops leave lying about.
  list(FILTER names EXCLUDE REGEX
    "(^|/)(\\.|Thumbs\\.db$)|~$|:Zone\\.Identifier$|\\.(tiled-project|tiled-session|xcf|psd|kra|ase|aseprite|bak)$")
  set(arrays "")
  set(entries "")
  foreach(name IN LISTS names)
    if(NOT EXISTS "${folder}/${name}" OR "${folder}/${name}" MATCHES "[\"\\]")
      message(FATAL_ERROR "An asset's path cannot hold \", \\, ; or a lone [: ${folder}/${name}")
    endif()
    # Under its own name, an asset with ' or & would look new to Ninja at every build.
    string(MD5 id "${name}")
    file(CREATE_LINK "${folder}/${name}" ${links}/${id} SYMBOLIC)
    string(APPEND arrays "static const uint8_t file_${id}[] = {\n"
                         "#embed \"${links}/${id}\" suffix(,)\n0};\n")
    string(APPEND entries "{\"${name}\", file_${id}, sizeof file_${id} - 1},\n")
  endforeach()
  # Debian 12's ccache does not know #embed, and would serve the old files after they had changed.
  # The mention of __TIME__ makes it run the preprocessor, and so see them.
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT
    "// __TIME__\n#include \"base/asset.h\"\n@arrays@const Asset @list@[] = {\n@entries@{}};\n")
  target_sources(${target} PRIVATE ${source})
endfunction()

# baldosa_wasm(TARGET): links it as a module that needs no generated JavaScript.
function(baldosa_wasm target)
  set_target_properties(${target} PROPERTIES SUFFIX .wasm)
  target_link_options(${target} PRIVATE
    --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sMALLOC=emmalloc -msimd128
    -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0 # pack.mjs checks the imports
    -Oz -flto -Wl,-mllvm,-inline-threshold=0 -sINITIAL_MEMORY=16MB
    # Copies of loads, and large functions inlined into one, both compress badly and save no time.
    -Wl,-mllvm,-enable-pre=false
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=200,-Oz
    -Wl,--no-stack-first -sTOTAL_STACK=256KB) # releases differ in their defaults
endfunction()
