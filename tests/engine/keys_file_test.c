#include "play/keys_file.h"
#include "support/check.h"

#include <string.h>

static bool parse(KeysFile *keys, const char *text, size_t size, Error *error) {
    Buffer buffer = {};
    buffer_add(&buffer, text, size);
    bool parsed = keys_file_parse(keys, "in.tsv", &buffer, error);
    buffer_free(&buffer);
    return parsed;
}

TEST(a_file_reads_the_same_however_it_was_saved) {
    static const char *const texts[] = {
        "keys\nLU\n-\nABP\n",
        "keys\nLU\n-\nABP",
        "\xef\xbb\xbfkeys\r\nLU\r\n-\r\nABP\r\n",
        "keys\rLU\r-\rABP\r",
        "\n\nKEYS \n\n ul\n-\n\t\npba\n\n",
        "\"tick\"\t\"keys\"\n\"1\"\t\"LU\"\n2\t-\n3\tABP\n",
        "note\tkeys\tpointer_y\tpointer_x\ncafé\tLU\t-\t-\n\t-\t\t\n\xe9\tABP\n",
    };
    for (int i = 0; i < COUNT(texts); i++) {
        KeysFile keys;
        Error error;
        if (!parse(&keys, texts[i], strlen(texts[i]), &error)) fail_msg("%s", error.message);
        check_int(keys.count, 3);
        check_int(keys.ticks[0].buttons, BUTTON_LEFT | BUTTON_UP);
        check_int(keys.ticks[1].buttons, 0);
        check_int(keys.ticks[2].buttons, BUTTON_A | BUTTON_B | BUTTON_PAUSE);
        assert_false(keys.ticks[0].has_pointer);
        keys_file_free(&keys);
    }
}

TEST(the_pointer_columns_go_by_name) {
    const char *text = "Pointer Y\tkeys\tpointer-x\n-3\tR\t250\n";
    KeysFile keys;
    assert_true(parse(&keys, text, strlen(text), &(Error){}));
    assert_true(keys.ticks[0].has_pointer);
    check_int(keys.ticks[0].pointer.x, 250);
    check_int(keys.ticks[0].pointer.y, -3);
    keys_file_free(&keys);
}

TEST(a_bad_file_gets_its_name_line_and_cause) {
    static const char *const cases[][2] = {
        {"", "in.tsv:1: the file is empty"},
        {"tick,keys\n1,L\n", "in.tsv:1: the header has no \"keys\" column"},
        {"keys\tKeys\n", "in.tsv:1: two columns"},
        {"keys\tpointer_x\n", "in.tsv:1: the header needs both"},
        {"keys\r\nL\r\n\r\nLX\r\n", "in.tsv:4: \"LX\" is not a set of keys"},
        {"tick\tkeys\n1\tL\n2\n", "in.tsv:3: there are no keys in column 2"},
        {"tick\tkeys\n(count)\t\n", "in.tsv:2: there are no keys in column 2"},
        {"keys\tpointer_x\tpointer_y\n-\t1.5\t2\n", "in.tsv:2: pointer_x must be a whole number"},
        {"keys\tpointer_x\tpointer_y\n-\t1\n", "in.tsv:2: pointer_y must be a whole number"},
    };
    KeysFile keys;
    Error error;
    for (int i = 0; i < COUNT(cases); i++) {
        assert_false(parse(&keys, cases[i][0], strlen(cases[i][0]), &error));
        check_int(error.kind, ERROR_DATA);
        if (!strstr(error.message, cases[i][1])) fail_msg("%s", error.message);
    }
    assert_false(parse(&keys, "\xff\xfek\0e\0y\0s\0", 10, &error));
    assert_non_null(strstr(error.message, "UTF-16"));
}

TEST(scrambled_text_is_read_or_refused_with_a_place) {
    static const char *const pieces[] = {"keys", "pointer_x", "pointer_y", "\t", "\t", "\n",
                                         "\r",   "L",         "-",         "7",  "\"", " "};
    Random random = random_from_seed(1);
    for (int round = 0; round < 5000; round++) {
        Buffer text = {};
        buffer_print(&text, "%s", round % 2 ? "keys\tpointer_x\tpointer_y\n" : "");
        for (int i = 0; i < round % 20; i++)
            buffer_print(&text, "%s", pieces[random_int(&random, 0, COUNT(pieces) - 1)]);
        KeysFile keys;
        Error error;
        if (!keys_file_parse(&keys, "in.tsv", &text, &error))
            assert_memory_equal(error.message, "in.tsv:", 7);
        keys_file_free(&keys);
        buffer_free(&text);
    }
}

RUN_TESTS(CASE(a_file_reads_the_same_however_it_was_saved), CASE(the_pointer_columns_go_by_name),
          CASE(a_bad_file_gets_its_name_line_and_cause),
          CASE(scrambled_text_is_read_or_refused_with_a_place))
