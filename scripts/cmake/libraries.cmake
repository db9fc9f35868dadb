# Makes a target for each library that we use. No library's source is kept in this repository.
include(FetchContent)

set(BALDOSA_LINKED ${CMAKE_BINARY_DIR}/baldosa-include CACHE INTERNAL "")
set(BALDOSA_PREFIXES /usr /usr/local /opt/homebrew CACHE INTERNAL "")
file(MAKE_DIRECTORY ${BALDOSA_LINKED})

function(baldosa_fetch_release name url result)
  message(STATUS "Fetching ${url}")
  FetchContent_Declare(${name} URL ${url} SOURCE_SUBDIR no-build-of-its-own)
  FetchContent_MakeAvailable(${name})
  set(${result} ${${name}_SOURCE_DIR} PARENT_SCOPE)
endfunction()

# Prefers Debian's source package, which has the security patches, to the pinned release.
function(baldosa_fetch_source name package url result)
  set(folder ${BALDOSA_SOURCES}/${package})
  find_program(DPKG_SOURCE dpkg-source)
  if(DPKG_SOURCE AND NOT EXISTS ${folder})
    message(STATUS "Fetching Debian's source package ${package}")
    execute_process(
      COMMAND ${BALDOSA_ROOT}/scripts/lib/debian-source.sh ${BALDOSA_SOURCES} ${package})
  endif()
  if(NOT EXISTS ${folder})
    baldosa_fetch_release(${name} ${url} folder)
  endif()
  set(${result} ${folder} PARENT_SCOPE)
endfunction()

# A library of headers alone. They are linked into the build tree, because naming /usr/include to
# Emscripten would bring in the wrong C library.
function(baldosa_header_library name header prefix source_folder url)
  find_path(baldosa_${name}_folder ${header}
    PATHS ${BALDOSA_PREFIXES} PATH_SUFFIXES include/${name} NO_CMAKE_FIND_ROOT_PATH)
  set(folder ${baldosa_${name}_folder})
  if(NOT folder)
    baldosa_fetch_release(${name} ${url} folder)
    string(APPEND folder /${source_folder})
  endif()
  file(CREATE_LINK ${folder} ${BALDOSA_LINKED}/${name} SYMBOLIC)
  add_library(baldosa_${name} INTERFACE)
  target_include_directories(baldosa_${name} SYSTEM INTERFACE ${BALDOSA_LINKED}/${prefix})
endfunction()

# The installed library if there is one. Otherwise, and always for wasm, the files of SOURCES.
# HEADERS is the folder that holds HEADER in the source.
function(baldosa_compiled_library name)
  cmake_parse_arguments(arg "" "HEADER;HEADERS;DEBIAN;URL" "SOURCES;DEFINE;USES" ${ARGN})
  if(NOT EMSCRIPTEN)
    find_path(baldosa_${name}_folder ${arg_HEADER} PATHS ${BALDOSA_PREFIXES} PATH_SUFFIXES include)
    find_library(baldosa_${name}_library ${name} PATHS ${BALDOSA_PREFIXES} PATH_SUFFIXES lib)
  endif()
  if(baldosa_${name}_folder AND baldosa_${name}_library)
    add_library(baldosa_${name} INTERFACE)
    target_include_directories(baldosa_${name} SYSTEM INTERFACE ${baldosa_${name}_folder})
    target_link_libraries(baldosa_${name} INTERFACE ${baldosa_${name}_library} ${arg_USES})
    return()
  endif()

  baldosa_fetch_source(${name} ${arg_DEBIAN} ${arg_URL} source)
  list(TRANSFORM arg_SOURCES PREPEND ${source}/)
  file(GLOB files ${arg_SOURCES})
  add_library(baldosa_${name} STATIC EXCLUDE_FROM_ALL ${files})
  set(headers ${source}/${arg_HEADERS})
  cmake_path(GET arg_HEADER PARENT_PATH prefix)
  if(prefix)
    file(CREATE_LINK ${headers} ${BALDOSA_LINKED}/${prefix} SYMBOLIC)
    set(headers ${BALDOSA_LINKED})
  endif()
  target_include_directories(baldosa_${name} SYSTEM PUBLIC ${headers})
  target_compile_definitions(baldosa_${name} PRIVATE NDEBUG ${arg_DEFINE})
  target_compile_options(baldosa_${name} PRIVATE -std=gnu17 -w -Os) # its warnings are not ours to mend
  if(EMSCRIPTEN)
    target_compile_options(baldosa_${name} PRIVATE ${BALDOSA_WASM_FEATURES} -Oz -flto)
  endif()
  target_link_libraries(baldosa_${name} PUBLIC ${arg_USES})
endfunction()

# Those that every page has.
function(baldosa_find_basics)
  baldosa_header_library(cglm vec2-ext.h "" include/cglm
    https://github.com/recp/cglm/archive/refs/tags/v0.8.8.tar.gz)
  target_compile_definitions(baldosa_cglm INTERFACE CGLM_USE_ANONYMOUS_STRUCT=1)
  baldosa_header_library(stb stb_image.h stb ""
    https://github.com/nothings/stb/archive/8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55.tar.gz)
  baldosa_compiled_library(b64 HEADER b64/cdecode.h HEADERS include/b64 DEBIAN libb64
    URL https://github.com/libb64/libb64/archive/refs/tags/v1.2.1.tar.gz
    SOURCES src/*.c)
  if(EMSCRIPTEN)
    add_library(baldosa_utf8proc INTERFACE) # the browser does its work
  else()
    baldosa_compiled_library(utf8proc HEADER utf8proc.h DEBIAN utf8proc
      URL https://github.com/JuliaStrings/utf8proc/archive/refs/tags/v2.10.0.tar.gz
      SOURCES utf8proc.c)
    find_package(Iconv REQUIRED)
    target_link_libraries(baldosa_utf8proc INTERFACE Iconv::Iconv)
  endif()
endfunction()

function(baldosa_find_lzma)
  baldosa_compiled_library(lzma HEADER LzmaDec.h HEADERS C DEBIAN 7zip
    URL https://github.com/ip7z/7zip/archive/refs/tags/25.01.tar.gz
    SOURCES C/LzmaDec.c DEFINE Z7_LZMA_SIZE_OPT)
  target_compile_options(baldosa_lzma PRIVATE -Os -mno-simd128)
endfunction()

function(baldosa_find_readers)
  set(zlib_release https://github.com/madler/zlib/archive/refs/tags/v1.3.1.tar.gz)
  baldosa_compiled_library(z HEADER zlib.h DEBIAN zlib URL ${zlib_release}
    SOURCES adler32.c compress.c crc32.c deflate.c inf*.c trees.c zutil.c
    DEFINE DYNAMIC_CRC_TABLE) # the tables would be 9 KB that do not compress
  baldosa_compiled_library(minizip HEADER minizip/zip.h HEADERS contrib/minizip DEBIAN zlib URL ${zlib_release}
    SOURCES contrib/minizip/ioapi.c contrib/minizip/unzip.c contrib/minizip/zip.c
    DEFINE NOCRYPT NOUNCRYPT USE_FILE32API USES baldosa_z)
  baldosa_compiled_library(zstd HEADER zstd.h HEADERS lib DEBIAN libzstd
    URL https://github.com/facebook/zstd/archive/refs/tags/v1.5.7.tar.gz
    SOURCES lib/common/*.c lib/decompress/*.c
    DEFINE ZSTD_DISABLE_ASM ZSTD_NO_INLINE ZSTD_STRIP_ERROR_STRINGS HUF_FORCE_DECOMPRESS_X1
           ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)
  baldosa_compiled_library(spng HEADER spng.h HEADERS spng DEBIAN libspng
    URL https://github.com/randy408/libspng/archive/refs/tags/v0.7.4.tar.gz
    SOURCES spng/spng.c DEFINE SPNG_DISABLE_OPT USES baldosa_z m)
  baldosa_compiled_library(yajl HEADER yajl/yajl_parse.h HEADERS src/api DEBIAN yajl
    URL https://github.com/lloyd/yajl/archive/refs/tags/2.1.0.tar.gz
    SOURCES src/yajl.c src/yajl_alloc.c src/yajl_buf.c src/yajl_encode.c src/yajl_lex.c
            src/yajl_parser.c)
  if(EMSCRIPTEN) # We take its numbers as text, and strtod would be 5 KB of the page.
    file(CONFIGURE OUTPUT ${BALDOSA_LINKED}/yajl_config.h
      CONTENT "#include <stdlib.h>\n#define strtod(text, end) 0\n")
    target_compile_options(baldosa_yajl PRIVATE -include ${BALDOSA_LINKED}/yajl_config.h)
  endif()
  baldosa_compiled_library(expat HEADER expat.h HEADERS expat/lib DEBIAN expat
    URL https://github.com/libexpat/libexpat/archive/refs/tags/R_2_7_1.tar.gz
    SOURCES expat/lib/xmlparse.c expat/lib/xmlrole.c expat/lib/xmltok.c)
  file(CONFIGURE OUTPUT ${BALDOSA_LINKED}/expat/expat_config.h CONTENT [[
#define BYTEORDER 1234
#define XML_CONTEXT_BYTES 1024
#define XML_DTD 1
#define XML_GE 1
#define XML_MIN_SIZE 1
#define XML_POOR_ENTROPY 1
// Its debugging output would need an environment and a standard error, which wasm lacks.
#include <stdio.h>
#include <stdlib.h>
#define getenv(name) NULL
#define fprintf(...) 0
]])
  get_target_property(expat_type baldosa_expat TYPE)
  if(expat_type STREQUAL STATIC_LIBRARY)
    target_include_directories(baldosa_expat PRIVATE ${BALDOSA_LINKED}/expat)
  endif()
endfunction()
