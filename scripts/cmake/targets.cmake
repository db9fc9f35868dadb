# The functions that make our targets.

# baldosa_folder(FOLDER [USES target...]): a library of the C files in one folder of src/.
function(baldosa_folder folder)
  cmake_parse_arguments(arg "" "" USES ${ARGN})
  cmake_path(GET folder FILENAME name)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name} PUBLIC ${arg_USES})
endfunction()

# baldosa_embed(TARGET): compiles the files of assets/TARGET into it, as `TARGET_assets`.
function(baldosa_embed target)
  set(folder ${PROJECT_SOURCE_DIR}/assets/${target})
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${target}_assets.c)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake)
  file(GLOB files CONFIGURE_DEPENDS ${folder}/*)
  add_custom_command(OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DNAME=${target}_assets "-DFILES=${files}" -DOUTPUT=${source}
            -P ${script}
    DEPENDS ${files} ${script} VERBATIM)
  target_sources(${target} PRIVATE ${source})
endfunction()

# baldosa_wasm(TARGET): links it as a module that needs no generated JavaScript.
function(baldosa_wasm target)
  set_target_properties(${target} PROPERTIES SUFFIX .wasm)
  target_link_options(${target} PRIVATE
    --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sMALLOC=emmalloc -msimd128
    -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0 # the shim has our two imports
    -sINITIAL_MEMORY=4MB
    -sTOTAL_STACK=256KB) # releases differ in their default
endfunction()

# baldosa_page(TARGET ICON): packs a wasm target and web/ into one index.html.
function(baldosa_page target icon)
  find_program(ESBUILD esbuild REQUIRED)
  find_program(NODE node HINTS $ENV{EMSDK_NODE}/.. REQUIRED)
  set(page ${PROJECT_BINARY_DIR}/index.html)
  set(packer ${PROJECT_SOURCE_DIR}/scripts/lib/pack.mjs)
  file(GLOB web CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/*)
  add_custom_command(OUTPUT ${page}
    COMMAND ${NODE} ${packer} ${ESBUILD} $<TARGET_FILE:${target}> ${icon} ${page}
    DEPENDS ${target} ${packer} ${web} ${icon} VERBATIM)
  add_custom_target(page ALL DEPENDS ${page})
endfunction()
