// The save's text, and how two of them merge.
#include "app/saves.h"
#include "base/hash.h"
#include "support/check.h"

#include <stdio.h>
#include <string.h>

enum { NAMES = 9 };

// Each name has one rule, as in the app.
static const char *const names[NAMES] = {"a",   "platformer/1-1#Time", "platformer/1-1#Coins",
                                         "a b", "ñandú#Falls",         "most",
                                         "A",   "baldosa-save",        "?x=1&y=2#z/of"};

static KeepRule rule_of(int name) {
    return (KeepRule)(name % 3);
}

static Saves random_saves(Random *random) {
    static const char *const texts[] = {"", " ", "1-2", "platformer?checkpoint=2&ticks=70", "日本"};
    Saves saves = {};
    for (int i = 0; i < NAMES; i++)
        if (rule_of(i) == KEEP_LATEST)
            saves_put(&saves, KEEP_LATEST, names[i], texts[random_next(random) % COUNT(texts)]);
        else saves_put_number(&saves, rule_of(i), names[i], (int)(random_next(random) >> 1));
    return saves;
}

static Buffer text_of(const Saves *saves) {
    Buffer text = {};
    saves_write(saves, &text);
    return text;
}

static Buffer random_text(uint32_t seed) {
    Random random = random_from_seed(seed);
    Saves saves = random_saves(&random);
    Buffer text = text_of(&saves);
    saves_free(&saves);
    return text;
}

// What an empty tab would store after it had read a text.
static SaveHealth rewrite(const char *text, size_t size, Buffer *written) {
    Saves saves = {};
    SaveHealth health = saves_merge(&saves, text, size);
    *written = text_of(&saves);
    saves_free(&saves);
    return health;
}

static void check_reads_as(const char *text, const char *expected) {
    Buffer written;
    check_int(rewrite(text, strlen(text), &written), SAVE_SOUND);
    assert_string_equal(written.bytes, expected);
    buffer_free(&written);
}

static void add_line(Buffer *text, const char *line) {
    buffer_print(text, "%s\t%08x\n", line, hash_bytes(line, strlen(line)));
}

static size_t line_end(const Buffer *text, size_t start) {
    return start + strcspn(text->bytes + start, "\n") + 1;
}

TEST(what_is_written_is_read_back) {
    for (uint32_t seed = 0; seed < 200; seed++) {
        Buffer text = random_text(seed);
        check_reads_as(text.bytes, text.bytes);
        buffer_free(&text);
    }
}

TEST(each_rule_keeps_its_own_kind_of_value) {
    static const int kept[] = {[KEEP_LATEST] = 10, [KEEP_LEAST] = 9, [KEEP_MOST] = 100};
    static const int values[] = {20, 9, 100, 10};
    for (int rule = 0; rule < COUNT(kept); rule++) {
        Saves saves = {};
        for (int i = 0; i < COUNT(values); i++)
            saves_put_number(&saves, (KeepRule)rule, "n", values[i]);
        check_int(saves_number(&saves, "n", -1), kept[rule]);
        assert_false(saves_put_number(&saves, (KeepRule)rule, "n", 10));
        saves_free(&saves);
    }
}

// Of the lines of `sound`, only those that overlap `from` to `to` may be lost, and none may be made
// up. Harm that goes unreported must have cost nothing.
static SaveHealth check_harm(const Buffer *sound, const Buffer *harmed, size_t from, size_t to) {
    Buffer written;
    SaveHealth health = rewrite(harmed->bytes, harmed->size, &written);
    if (health != SAVE_DAMAGED) assert_string_equal(written.bytes, sound->bytes);
    size_t kept = line_end(&written, 0);
    for (size_t start = line_end(sound, 0), end; start < sound->size; start = end) {
        end = line_end(sound, start);
        if (strncmp(written.bytes + kept, sound->bytes + start, end - start) == 0)
            kept += end - start;
        else assert_true(start < to && end > from);
    }
    check_int(kept, written.size);
    buffer_free(&written);
    return health;
}

TEST(any_flipped_bit_is_reported_and_costs_only_the_lines_that_it_touches) {
    for (uint32_t seed = 0; seed < 3; seed++) {
        Buffer sound = random_text(seed);
        Buffer harmed = random_text(seed);
        for (size_t at = 0; at < sound.size; at++) {
            bool joins_two_lines = sound.bytes[at] == '\n';
            for (int bit = 0; bit < 8; bit++) {
                harmed.bytes[at] = (char)(sound.bytes[at] ^ 1 << bit);
                check_int(check_harm(&sound, &harmed, at, at + 1 + joins_two_lines), SAVE_DAMAGED);
            }
            harmed.bytes[at] = sound.bytes[at];
        }
        buffer_free(&sound);
        buffer_free(&harmed);
    }
}

TEST(a_byte_that_turns_into_a_separator_makes_up_no_value) {
    static const char separators[] = {'\0', '\t', '\n', '\r', ' '};
    Buffer sound = random_text(3);
    Buffer harmed = random_text(3);
    for (size_t at = 0; at < sound.size; at++) {
        for (int i = 0; i < COUNT(separators); i++) {
            harmed.bytes[at] = separators[i];
            check_harm(&sound, &harmed, at, at + 1 + (sound.bytes[at] == '\n'));
        }
        harmed.bytes[at] = sound.bytes[at];
    }
    buffer_free(&sound);
    buffer_free(&harmed);
}

TEST(a_save_cut_short_is_reported_and_keeps_its_whole_lines) {
    Buffer sound = random_text(4);
    for (size_t size = 1; size < sound.size - 1; size++)
        check_int(check_harm(&sound, &(Buffer){sound.bytes, size}, size + 1, sound.size),
                  SAVE_DAMAGED);
    buffer_free(&sound);
}

TEST(a_deleted_line_is_reported_and_costs_no_other) {
    Buffer sound = random_text(5);
    for (size_t start = 0; start < sound.size; start = line_end(&sound, start)) {
        Buffer harmed = {};
        buffer_print(&harmed, "%.*s%s", (int)start, sound.bytes,
                     sound.bytes + line_end(&sound, start));
        check_int(check_harm(&sound, &harmed, start, start + 1), SAVE_DAMAGED);
        buffer_free(&harmed);
    }
    buffer_free(&sound);
}

TEST(line_ends_blank_lines_and_a_byte_order_mark_change_nothing) {
    static const char *const styles[][2] = {{"", "\r\n"},
                                            {"", "\r"},
                                            {"\xef\xbb\xbf", "\n"},
                                            {"\n \n", "\n\n"},
                                            {"\xef\xbb\xbf\r\n", "\r\n\r\n"}};
    Buffer plain = random_text(6);
    for (int i = 0; i < COUNT(styles); i++) {
        Buffer edited = {};
        buffer_add_text(&edited, styles[i][0]);
        for (const char *letter = plain.bytes; *letter; letter++)
            buffer_add_text(&edited, *letter == '\n' ? styles[i][1] : (char[]){*letter, '\0'});
        check_reads_as(edited.bytes, plain.bytes);
        buffer_free(&edited);
    }
    buffer_free(&plain);
}

TEST(names_that_nothing_uses_survive_with_their_rules) {
    Buffer stored = {};
    add_line(&stored, "baldosa-save\t1\t2");
    add_line(&stored, "most\tpinball/7#Score\t900");
    add_line(&stored, "latest\tsettings/hat\ta tall one");
    Saves saves = {};
    saves_put_number(&saves, KEEP_LEAST, "ours", 1);
    saves_merge(&saves, stored.bytes, stored.size);
    Buffer written = text_of(&saves);
    assert_non_null(strstr(written.bytes, stored.bytes + line_end(&stored, 0)));
    buffer_free(&written);
    buffer_free(&stored);
    saves_free(&saves);
}

TEST(nothing_is_read_from_a_newer_version) {
    Buffer newer = {};
    add_line(&newer, "baldosa-save\t2\t1");
    add_line(&newer, "least\ttime\t5");
    Saves saves = {};
    check_int(saves_merge(&saves, newer.bytes, newer.size), SAVE_NEWER);
    check_int(saves_import(&saves, newer.bytes, newer.size), SAVE_NEWER);
    assert_string_equal(saves_text(&saves, "time"), "");
    buffer_free(&newer);
    saves_free(&saves);
}

static void sync_with(Saves *saves, Buffer *stored, bool fails) {
    check_int(saves_merge(saves, stored->bytes, stored->size), SAVE_SOUND);
    if (fails) return;
    buffer_clear(stored);
    saves_write(saves, stored);
    saves->changes_stored = saves->changes;
}

// What two tabs and their storage should come to. A zero is no value.
typedef struct {
    Saves tabs[2];
    Buffer stored;
    int expected[NAMES];
    int unsynced[2][NAMES]; // of the names that keep the latest
} Pair;

static void change(Pair *pair, int tab, int name, int value) {
    int *expected = &pair->expected[name];
    bool changed = saves_put_number(&pair->tabs[tab], rule_of(name), names[name], value);
    if (rule_of(name) == KEEP_MOST) *expected = value > *expected ? value : *expected;
    else if (rule_of(name) == KEEP_LEAST)
        *expected = !*expected || value < *expected ? value : *expected;
    else if (changed) pair->unsynced[tab][name] = value;
}

static void sync_tab(Pair *pair, int tab, bool fails) {
    sync_with(&pair->tabs[tab], &pair->stored, fails);
    for (int name = 0; name < NAMES && !fails; name++) {
        if (pair->unsynced[tab][name]) pair->expected[name] = pair->unsynced[tab][name];
        pair->unsynced[tab][name] = 0;
    }
}

TEST(two_tabs_in_any_order_keep_every_best_and_the_last_choice_stored) {
    for (uint32_t seed = 0; seed < 300; seed++) {
        Random random = random_from_seed(seed);
        Pair pair = {};
        for (int step = 0; step < 40; step++) {
            int tab = random_int(&random, 0, 1);
            int name = random_int(&random, 0, NAMES - 1);
            if (random_percent(&random, 30)) sync_tab(&pair, tab, random_percent(&random, 25));
            else change(&pair, tab, name, random_int(&random, 1, 120));
        }
        for (int turn = 0; turn < 3; turn++)
            sync_tab(&pair, turn % 2, false);
        for (int tab = 0; tab < 2; tab++) {
            for (int name = 0; name < NAMES; name++)
                check_int(saves_number(&pair.tabs[tab], names[name], 0), pair.expected[name]);
            saves_free(&pair.tabs[tab]);
        }
        buffer_free(&pair.stored);
    }
}

TEST(a_backup_outlasts_the_next_sync_and_worsens_no_record) {
    Saves backup = {};
    saves_put_number(&backup, KEEP_LEAST, "time", 50);
    saves_put(&backup, KEEP_LATEST, "level", "2-1");
    Buffer file = text_of(&backup);
    Saves saves = {};
    Buffer stored = {};
    saves_put_number(&saves, KEEP_LEAST, "time", 40);
    saves_put(&saves, KEEP_LATEST, "level", "1-1");
    sync_with(&saves, &stored, false);

    check_int(saves_import(&saves, file.bytes, file.size), SAVE_SOUND);
    sync_with(&saves, &stored, false);
    check_int(saves_number(&saves, "time", -1), 40);
    assert_string_equal(saves_text(&saves, "level"), "2-1");
    buffer_free(&file);
    buffer_free(&stored);
    saves_free(&backup);
    saves_free(&saves);
}

RUN_TESTS(CASE(what_is_written_is_read_back), CASE(each_rule_keeps_its_own_kind_of_value),
          CASE(any_flipped_bit_is_reported_and_costs_only_the_lines_that_it_touches),
          CASE(a_byte_that_turns_into_a_separator_makes_up_no_value),
          CASE(a_save_cut_short_is_reported_and_keeps_its_whole_lines),
          CASE(a_deleted_line_is_reported_and_costs_no_other),
          CASE(line_ends_blank_lines_and_a_byte_order_mark_change_nothing),
          CASE(names_that_nothing_uses_survive_with_their_rules),
          CASE(nothing_is_read_from_a_newer_version),
          CASE(two_tabs_in_any_order_keep_every_best_and_the_last_choice_stored),
          CASE(a_backup_outlasts_the_next_sync_and_worsens_no_record))
