set(tutorial ${PROJECT_SOURCE_DIR}/docs/tutorial)
baldosa_add_game(tutorial SOURCES ${tutorial}/game.c ASSETS ${tutorial}/assets
  TESTS ${tutorial}/test.c)

add_test(NAME docs_quotes
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/quotes.cmake)
