// For tests that each begin in a new tab, at the launcher, with nothing stored.
#pragma once

#include "support/check.h"
#include "support/driving.h"

static Store store;
static Tab tab;

static inline int visit_begin([[maybe_unused]] void **fixture) {
    store = (Store){};
    tab = tab_open(&store, "");
    return 0;
}

static inline int visit_end([[maybe_unused]] void **fixture) {
    tab_close(&tab);
    store_free(&store);
    return 0;
}

#define VISIT(name) cmocka_unit_test_setup_teardown(name, visit_begin, visit_end)

#define check_level(tab, expected) assert_string_equal((tab)->app->run.launch.level->name, expected)
