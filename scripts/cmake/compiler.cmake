# The engine is C23. Debian's Emscripten comes with a Clang that is too old for that, and is told to
# use Debian's Clang 22 instead.
set(BALDOSA_LEAST_CLANG 19)
set(BALDOSA_SPARE_CLANG 22)

# Most of emcc's time on a small file goes on starting Python. So it is asked once how it would call
# Clang, and files are then compiled that way.
function(baldosa_write_launcher launcher settings)
  cmake_path(GET launcher PARENT_PATH folder)
  file(WRITE ${folder}/baldosa_probe.c "")
  execute_process(COMMAND env ${settings} ${CMAKE_C_COMPILER} -v -c -O2 -flto baldosa_probe.c
    WORKING_DIRECTORY ${folder} OUTPUT_QUIET ERROR_VARIABLE answer)
  set(shortcut "")
  if(answer MATCHES "^ *(\"?/[^ \n]*/clang[^ \n]* -target [^\n]*) -v -c "
     AND NOT DEFINED ENV{EMCC_CFLAGS})
    string(REGEX REPLACE " -O2| -flto" "" clang "${CMAKE_MATCH_1}")
    set(shortcut "*\" -c \"*) shift && exec ${clang} \"$@\" ;;")
  endif()
  list(JOIN settings " " settings)
  file(CONFIGURE OUTPUT ${launcher} @ONLY CONTENT [[
#!/bin/sh
case " $* " in
*" -s"[A-Z\ ]* | *" -pthread "* | *" -fsanitize"* | *" --"*) ;; # only emcc knows these
@shortcut@
esac
exec env @settings@ "$@"
]])
  file(CHMOD ${launcher} PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endfunction()

function(baldosa_set_up_emscripten)
  set(settings "")
  if(CMAKE_C_COMPILER_VERSION VERSION_LESS BALDOSA_LEAST_CLANG)
    set(spare ${BALDOSA_SPARE_CLANG})
    find_program(BALDOSA_SPARE_LINKER wasm-ld-${spare} NO_CMAKE_FIND_ROOT_PATH)
    if(NOT BALDOSA_SPARE_LINKER)
      message(FATAL_ERROR "This Emscripten is too old for C23. Activate a current emsdk, or install "
                          "Debian's clang-${spare}, lld-${spare} and llvm-${spare}.")
    endif()
    set(settings EM_CLANG_ADD_VERSION=${spare} EM_LLVM_ADD_VERSION=${spare})
  endif()
  set(launcher ${CMAKE_BINARY_DIR}/CMakeFiles/baldosa_clang)
  baldosa_write_launcher(${launcher} "${settings}")
  set(CMAKE_C_COMPILER_LAUNCHER ${launcher} CACHE INTERNAL "")
  set_property(GLOBAL PROPERTY RULE_LAUNCH_LINK "\"${launcher}\"") # which covers archives too
endfunction()

if(EMSCRIPTEN)
  baldosa_set_up_emscripten()
elseif((CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_C_COMPILER_VERSION VERSION_LESS 16) OR
       (CMAKE_C_COMPILER_ID STREQUAL Clang AND
        CMAKE_C_COMPILER_VERSION VERSION_LESS BALDOSA_LEAST_CLANG))
  message(FATAL_ERROR "Baldosa needs GCC 16 or Clang ${BALDOSA_LEAST_CLANG}, and "
                      "${CMAKE_C_COMPILER} is ${CMAKE_C_COMPILER_VERSION}.")
endif()
