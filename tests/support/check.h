// cmocka, with less to write round each test.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <math.h>

#include "base/memory.h"
#include "base/random.h"

#define TEST(name) static void name([[maybe_unused]] void **fixture)
#define CASE(name) cmocka_unit_test(name)

// How much to try. The sanitizers make everything several times slower.
#ifdef BALDOSA_SANITIZE
#define PLAIN_OR_SANITIZED(plain, sanitized) (sanitized)
#else
#define PLAIN_OR_SANITIZED(plain, sanitized) (plain)
#endif

#define RUN_TESTS(...)                                          \
    int main() {                                                \
        const struct CMUnitTest tests[] = {__VA_ARGS__};        \
        return cmocka_run_group_tests(tests, nullptr, nullptr); \
    }

// cmocka's own macros convert signed numbers in a way that our warnings forbid.
#define check_int(actual, expected) \
    assert_int_equal((uintmax_t)(intmax_t)(actual), (uintmax_t)(intmax_t)(expected))

#define check_near(actual, expected, tolerance) \
    check_near_at(actual, expected, tolerance, __FILE__, __LINE__)

static inline void check_near_at(double actual, double expected, double tolerance, const char *file,
                                 int line) {
    if (fabs(actual - expected) <= tolerance) return;
    print_error("%g is not within %g of %g\n", actual, tolerance, expected);
    _fail(file, line);
}
