# Most of emcc's time on a small file goes on starting Python. So it is asked once how it would call
# Clang with `options`, and the engine's files are then compiled that way, into the same objects.
# Sets BALDOSA_LAUNCHER, unless the answer is not understood or there is a launcher already.
function(baldosa_find_clang options)
  set(folder ${CMAKE_BINARY_DIR}/CMakeFiles)
  set(question ${CMAKE_C_COMPILER} -v -c ${options} baldosa_probe.c)
  if(CMAKE_C_COMPILER_LAUNCHER OR CMAKE_C_FLAGS OR DEFINED ENV{EMCC_CFLAGS} OR NOT CMAKE_HOST_UNIX)
    set(BALDOSA_LAUNCHER "" CACHE INTERNAL "")
    return()
  endif()
  file(WRITE ${folder}/baldosa_probe.c "")
  execute_process(COMMAND ${question} WORKING_DIRECTORY ${folder} OUTPUT_QUIET ERROR_VARIABLE answer)
  set(launcher "")
  if(answer MATCHES "^ *(\"?/[^ \n]*/clang[^ \n]* -target [^\n]*) -v -c ")
    set(launcher ${folder}/baldosa_clang)
    file(CONFIGURE OUTPUT ${launcher} @ONLY CONTENT [[
#!/bin/sh
# Only emcc knows what these mean.
case " $* " in *" -s"[A-Z\ ]* | *" -pthread "* | *" -fsanitize"* | *" --"*) exec "$@" ;; esac
shift
exec @CMAKE_MATCH_1@ "$@"
]])
    file(CHMOD ${launcher} PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  endif()
  set(BALDOSA_LAUNCHER "${launcher}" CACHE INTERNAL "")
endfunction()

function(baldosa_compile_directly target)
  if(BALDOSA_LAUNCHER)
    set_target_properties(${target} PROPERTIES C_COMPILER_LAUNCHER ${BALDOSA_LAUNCHER})
  endif()
endfunction()
