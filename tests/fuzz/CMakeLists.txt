# The XML and JSON readers share a target, and differ in where they start from.
foreach(name map zip image keys set backup)
  add_executable(fuzz_${name} ${name}.c exercise.c)
  target_link_libraries(fuzz_${name} PRIVATE baldosa_game)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()
