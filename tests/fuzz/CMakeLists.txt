add_library(fuzz_support STATIC exercise.c visitor.c)
target_link_libraries(fuzz_support PUBLIC baldosa_game)

# The XML and JSON readers share a target, and differ in where they start from.
foreach(name map zip image keys set backup link replay save)
  add_executable(fuzz_${name} ${name}.c)
  target_link_libraries(fuzz_${name} PRIVATE fuzz_support)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()

add_executable(fuzz_sow sow.c)
target_link_libraries(fuzz_sow PRIVATE baldosa_game)
