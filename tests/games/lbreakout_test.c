// Reading LBreakout's level sets, as people save them and as they get damaged.
#include "games/bricks.h"

#include "app/product.h"
#include "base/string.h"
#include "support/maps.h"

#include <iconv.h>

// "Version:" is line 1, and the levels start at lines 2, 43 and 84. It has 124 lines.
static Buffer three_levels() {
    Buffer text = {};
    buffer_add_text(&text, "Version: 1.00\n");
    write_level(&text, "Jürgen\nCafé", "defghijkabcxyz\nv*!E#@FGHIJK", "012345+-lb?j!&\ngs><d~}");
    write_level(&text, "Ann\nSecond", "\n\n.d", "\n\n.l");
    write_level(&text, "Bob\nThird", "E", "");
    return text;
}

// These two free the text that they are given.
static Buffer replaced(Buffer text, const char *old, const char *new) {
    Buffer result = {};
    const char *rest = text.bytes;
    for (const char *found = nullptr; (found = strstr(rest, old)); rest = found + strlen(old))
        buffer_print(&result, "%.*s%s", (int)(found - rest), rest, new);
    assert_true(rest != text.bytes);
    buffer_add_text(&result, rest);
    buffer_free(&text);
    return result;
}

static Buffer encoded(Buffer text, const char *encoding, const char *mark) {
    Buffer result = {};
    buffer_add_text(&result, mark);
    iconv_t converter = iconv_open(encoding, "UTF-8");
    char *from = text.bytes;
    size_t left = text.size;
    size_t room = 2 * left;
    char *to = buffer_extend(&result, room);
    assert_true(iconv(converter, &from, &left, &to, &room) != (size_t)-1);
    buffer_drop(&result, room);
    iconv_close(converter);
    buffer_free(&text);
    return result;
}

static Buffer changed(const char *old, const char *new) {
    return replaced(three_levels(), old, new);
}

// These three free it too.
static LevelSet *accepted(Buffer text) {
    Error error = {};
    assert_ptr_equal(set_find_game(baldosa_product.games, &text), &breakout_game);
    LevelSet *set = set_read(&breakout_game, "set", &text, &error);
    if (!set) fail_msg("%s", error.message);
    buffer_free(&text);
    return set;
}

static void check_reads_as(Buffer text, const char *first_title) {
    LevelSet *plain = accepted(three_levels());
    LevelSet *set = accepted(text);
    check_int(set->count, 3);
    assert_string_equal(set->levels[0].title, first_title);
    assert_string_equal(set->levels[2].title, "Third, by Bob");
    for (int i = 0; i < 3; i++)
        assert_string_equal(set->contents[i].cells, plain->contents[i].cells);
    assert_string_equal(set->id, plain->id);
    set_free(set);
    set_free(plain);
}

static void check_refused(Buffer text, ErrorKind kind, const char *message) {
    Error error = {};
    assert_ptr_equal(set_find_game(baldosa_product.games, &text), &breakout_game);
    assert_null(set_read(&breakout_game, "set", &text, &error));
    check_contains(error.message, message);
    check_int(error.kind, kind);
    buffer_free(&text);
}

#define CREDIT "Café, by Jürgen"

TEST(line_ends_blank_lines_extra_columns_and_the_spelling_of_keywords_change_nothing) {
    const char *changes[][2] = {{"\n", "\r\n"},
                                {"\n", "\r"},
                                {"\n", "\r\r\n"},
                                {"\n", "\n\n"},
                                {"\n", " \t\n"},
                                {".\n", ".xyz? Ü\n"},
                                {"Version: 1.00\n", ""},
                                {"Version:", "\n\nVERSION:"},
                                {"Level:", "\n  level: 7 of 9"},
                                {"Bricks:", "BRICKS: below"},
                                {"Bonus:", "\tbonus:es"}};
    for (int i = 0; i < COUNT(changes); i++)
        check_reads_as(changed(changes[i][0], changes[i][1]), CREDIT);
}

TEST(a_set_may_end_without_a_newline_or_with_padding) {
    Buffer text = three_levels();
    buffer_drop(&text, 1);
    check_reads_as(text, CREDIT);
    text = three_levels();
    buffer_add(&text, "\n \n\x1a\0\0", 6);
    check_reads_as(text, CREDIT);
}

TEST(utf_8_utf_16_and_latin_1_give_the_same_names) {
    const char *encodings[][2] = {{"UTF-8", "\xef\xbb\xbf"},
                                  {"UTF-16LE", "\xff\xfe"},
                                  {"UTF-16BE", "\xfe\xff"},
                                  {"ISO-8859-1", ""}};
    for (int i = 0; i < COUNT(encodings); i++)
        check_reads_as(encoded(changed("\n", "\r\n"), encodings[i][0], encodings[i][1]), CREDIT);
    check_reads_as(encoded(changed("Café", "5 €"), "WINDOWS-1252", ""), "5 €, by Jürgen");
}

TEST(no_byte_in_a_name_costs_the_set_or_gives_broken_text) {
    check_reads_as(changed("Jürgen\nCafé", "J\x81rgen\n\x8d\x8f\x90\x9d"), "????, by J?rgen");
    Buffer text = encoded(three_levels(), "ISO-8859-1", "");
    text.bytes[strlen("Version:")] = '\0';
    check_reads_as(text, CREDIT);
}

TEST(the_author_and_the_title_may_be_empty_or_look_like_keywords) {
    check_reads_as(changed("Jürgen", ""), "Café");
    check_reads_as(changed("Café", ""), "Untitled, by Jürgen");
    check_reads_as(changed("Jürgen\nCafé", "\n"), "Untitled");
    check_reads_as(changed("Jürgen\nCafé", "Level: 9\nBricks: 2"), "Bricks: 2, by Level: 9");
}

TEST(damage_is_named_with_its_line_and_level) {
    const char *cases[][3] = {
        {"Level:\nAnn", "Levle:\nAnn", "set:43: level 2: expected \"Level:\", but found \"Levle"},
        {"Ann\n", "", "set:45: level 2: expected a line for the author and one for the title"},
        {"Second\nBricks:", "Second", "set:46: level 2: expected \"Bricks:\", but found \"..."},
        {"Ann\n", "\n\n", "set:47: level 2: among the blank lines, \"Second\" may be the author"},
        {".d.", ".d", "set:49: level 2: expected 18 rows of 14 cells, but found \".d."},
        {".d.", ".dé", "set:49: level 2: \"é\", in column 3, is no brick"},
        {".l.", ".lE", "set:68: level 2: \"E\", in column 3, is no bonus"},
        {".d............\n", "", "set:64: level 2: expected 18 rows of 14 cells, but found \"Bon"},
        {".d.", "..............\n.d.", "set:65: level 2: expected \"Bonus:\""},
        {".l............\n", "", "set:83: level 2: expected 18 rows of 14 cells, but found \"Lev"},
        {"\nLevel:\nBob", "Level:\nBob", "set:84: level 3: expected \"Level:\", but found \"Bob"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        check_refused(changed(cases[i][0], cases[i][1]), ERROR_DATA, cases[i][2]);
        check_refused(replaced(changed(cases[i][0], cases[i][1]), "\n", "\r\n"), ERROR_DATA,
                      cases[i][2]);
    }
}

// The line of the last byte.
static int count_lines(const char *bytes, size_t size) {
    int lines = 1;
    for (size_t i = 0; i + 1 < size; i++)
        lines += bytes[i] == '\n';
    return lines;
}

// The line that a refusal names, or else minus the number of levels.
static int outcome_of(const char *bytes, size_t size) {
    Buffer text = {};
    buffer_add(&text, bytes, size);
    Error error = {};
    LevelSet *set = set_read(&breakout_game, "set", &text, &error);
    int outcome = set ? -set->count : (int)strtol(error.message + strlen("set:"), nullptr, 10);
    for (int i = 0; set && i < set->count; i++)
        assert_true(string_is_utf8(set->levels[i].title));
    set_free(set);
    buffer_free(&text);
    return outcome;
}

TEST(a_set_cut_anywhere_but_between_levels_names_its_last_line) {
    Buffer text = three_levels();
    for (size_t size = 1; size <= text.size; size++) {
        int line = count_lines(text.bytes, size);
        bool is_row_whole = text.bytes[size - 1] == '\n' || text.bytes[size] == '\n';
        bool is_between = line > 1 && line % 41 == 1 && is_row_whole;
        check_int(outcome_of(text.bytes, size), is_between ? -(line / 41) : line);
    }
    buffer_free(&text);
}

TEST(utf_16_cut_within_a_character_names_the_line_too) {
    Buffer text = encoded(three_levels(), "UTF-16BE", "\xfe\xff");
    for (size_t size = 3; size < text.size; size += 2) {
        int line = count_lines(text.bytes, size);
        bool is_between = line > 1 && line % 41 == 1 && text.bytes[size] == '\n';
        check_int(outcome_of(text.bytes, size), is_between ? -(line / 41) : line);
    }
    buffer_free(&text);
}

// Changes, adds or drops a byte, or drops or doubles a line, and returns where.
static size_t mutate(const Buffer *text, Buffer *mutant, Random *random) {
    size_t at = (size_t)random_int(random, 0, (int)text->size - 1);
    int way = random_int(random, 0, 4);
    while (way > 2 && at && text->bytes[at - 1] != '\n')
        at--;
    size_t length = way > 2 ? strcspn(text->bytes + at, "\n") + 1 : 1;
    char byte = (char)random_int(random, -128, 127);
    buffer_clear(mutant);
    buffer_add(mutant, text->bytes, way == 4 ? at + length : at);
    if (way < 2) buffer_add(mutant, &byte, 1);
    buffer_add_text(mutant, text->bytes + (way == 1 || way == 4 ? at : at + length));
    return at;
}

TEST(a_mutated_set_gives_all_its_levels_or_a_line_at_or_soon_after_the_damage) {
    Buffer text = three_levels();
    Buffer mutant = {};
    Random random = random_from_seed(1);
    int refused = 0;
    int rounds = PLAIN_OR_SANITIZED(40000, 4000);
    for (int round = 0; round < rounds; round++) {
        int line = count_lines(text.bytes, mutate(&text, &mutant, &random) + 1);
        int outcome = outcome_of(mutant.bytes, mutant.size);
        if (outcome == -3) continue;
        refused++;
        // A row too few or too many shows only where the 18 end.
        bool has_its_lines = count_lines(mutant.bytes, mutant.size) == 124 &&
                             !memchr(mutant.bytes, '\r', mutant.size);
        int reach = has_its_lines ? 0 : 18;
        assert_in_range(outcome, (unsigned)int_min(line, 123), (unsigned)(line + reach));
    }
    assert_true(refused > rounds / 2 && refused < rounds);
    buffer_free(&mutant);
    buffer_free(&text);
}

static Buffer many_levels(int count) {
    Buffer level = {};
    Buffer text = {};
    write_level(&level, "\n", "d", "");
    for (int i = 0; i < count; i++)
        buffer_add(&text, level.bytes, level.size);
    buffer_free(&level);
    return text;
}

TEST(a_set_may_have_10000_levels_and_8_mb) {
    LevelSet *set = accepted(many_levels(10000));
    check_int(set->count, 10000);
    set_free(set);
    check_refused(many_levels(10001), ERROR_LIMIT, "set: is over the limit of 10000 levels");
    for (size_t excess = 0; excess < 2; excess++) {
        Buffer text = three_levels();
        size_t padding = ((size_t)8 << 20) + excess - text.size;
        memset(buffer_extend(&text, padding), ' ', padding);
        if (excess) check_refused(text, ERROR_LIMIT, "set: is over the limit of 8 MB");
        else check_reads_as(text, CREDIT);
    }
}

TEST(other_files_are_not_taken_for_sets) {
    char *texts[] = {"", "keys\nL\n", "<map> Level: 1</map>", " {\"a\": \" Level:\"}", "SeaLevel:"};
    for (int i = 0; i < COUNT(texts); i++)
        assert_null(set_find_game(baldosa_product.games, &(Buffer){texts[i], strlen(texts[i])}));
    assert_true(set_may_be_named("P.I.T.A.") && set_may_be_named("mine.txt"));
    assert_false(set_may_be_named("Level.TMX"));
}

TEST(records_are_shared_only_by_sets_with_the_same_cells) {
    LevelSet *set = accepted(three_levels());
    LevelSet *other = accepted(changed(".l.", ".b."));
    assert_string_not_equal(set->id, other->id);
    assert_string_not_equal(set->levels[0].name, set->levels[1].name);
    set_free(set);
    set_free(other);
}

RUN_TESTS(CASE(line_ends_blank_lines_extra_columns_and_the_spelling_of_keywords_change_nothing),
          CASE(a_set_may_end_without_a_newline_or_with_padding),
          CASE(utf_8_utf_16_and_latin_1_give_the_same_names),
          CASE(no_byte_in_a_name_costs_the_set_or_gives_broken_text),
          CASE(the_author_and_the_title_may_be_empty_or_look_like_keywords),
          CASE(damage_is_named_with_its_line_and_level),
          CASE(a_set_cut_anywhere_but_between_levels_names_its_last_line),
          CASE(utf_16_cut_within_a_character_names_the_line_too),
          CASE(a_mutated_set_gives_all_its_levels_or_a_line_at_or_soon_after_the_damage),
          CASE(a_set_may_have_10000_levels_and_8_mb), CASE(other_files_are_not_taken_for_sets),
          CASE(records_are_shared_only_by_sets_with_the_same_cells))
