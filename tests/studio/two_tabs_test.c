// Two tabs on one store, whose answers may come late.
#include "base/containers.h"
#include "base/path.h"
#include "support/check.h"
#include "support/keeping.h"

#include <stdio.h>

static Store store;
static Tab tabs[2];

static void open_both() {
    tabs[0] = board_tab(&store, "A");
    tabs[1] = tab_open(&store, tabs[0].address.bytes);
}

static void close_both() {
    tab_close(&tabs[0]);
    tab_close(&tabs[1]);
    store_free(&store);
    store = (Store){};
}

static void mark_and_leave(Tab *tab, int cell) {
    board_mark(tab, cell);
    tab_blur(tab);
}

TEST(tabs_that_take_turns_work_on_one_map) {
    open_both();
    for (int turn = 0; turn < 4; turn++) {
        tab_focus_again(&tabs[turn % 2]);
        check_int(tab_has_said(&tabs[turn % 2], "up to date"), turn > 0);
        mark_and_leave(&tabs[turn % 2], turn);
    }
    check_int(store_count(&store, 15), 1);
    check_int(shlen(store.records), 2);
    close_both();
}

TEST(tabs_that_both_change_a_map_each_keep_their_own_in_any_order) {
    for (int order = 0; order < 4; order++) {
        open_both();
        mark_and_leave(&tabs[0], 0);
        board_mark(&tabs[1], 1);
        if (order & 1) tab_blur(&tabs[1]);
        tab_focus_again(&tabs[order / 2]);
        tab_focus_again(&tabs[!(order / 2)]);
        for (int i = 0; i < 2; i++) {
            tab_reload(&tabs[i]);
            check_int(board_marks(&tabs[i]), MARK(i));
        }
        check_int(shlen(store.records), 4);
        close_both();
    }
}

TEST(a_version_that_is_chosen_from_the_list_is_the_one_that_a_reload_finds) {
    open_both();
    mark_and_leave(&tabs[0], 0);
    mark_and_leave(&tabs[1], 1);
    tab_reload_at(&tabs[0], "studio");
    studio_press(&tabs[0], "A");
    Marks chosen = board_marks(&tabs[0]);
    tab_reload(&tabs[0]);
    check_int(board_marks(&tabs[0]), chosen);
    check_int(shlen(store.records), 4);
    close_both();
}

// The second tab has heard of the first one's change, and has asked for it.
static void begin_following() {
    open_both();
    mark_and_leave(&tabs[0], 0);
    tabs[1].is_slow = true;
    tab_focus_again(&tabs[1]);
    assert_true(tab_transact(&tabs[1]) && tab_answer(&tabs[1]));
    tab_serve(&tabs[1]);
}

TEST(a_stroke_made_while_the_other_version_is_being_read_stays_on_the_screen) {
    begin_following();
    board_mark(&tabs[1], 1);
    tab_catch_up(&tabs[1]);
    check_int(board_marks(&tabs[1]), MARK(1));
    check_int(store_count(&store, MARK(0)), 1);
    check_int(store_count(&store, MARK(1)), 1);
    close_both();
}

TEST(a_map_that_is_saved_again_while_it_is_being_read_is_still_found) {
    begin_following();
    mark_and_leave(&tabs[0], 1);
    tab_catch_up(&tabs[1]);
    check_int(board_marks(&tabs[1]), 3);
    check_status(&tabs[1], "saved", 1);
    tab_reload_at(&tabs[1], "studio");
    mark_and_leave(&tabs[0], 2);
    studio_press(&tabs[1], "A");
    check_int(board_marks(&tabs[1]), 7);
    close_both();
}

TEST(the_open_map_is_kept_if_the_other_version_is_damaged_or_newer) {
    for (int is_newer = 0; is_newer < 2; is_newer++) {
        open_both();
        mark_and_leave(&tabs[0], 0);
        *store_record(&store, is_newer ? CARD_RECORDS : "maps/zip/")->bytes = '2';
        tab_focus_again(&tabs[1]);
        assert_false(tab_has_said(&tabs[1], "up to date"));
        check_status(&tabs[1], "saved", 1);
        check_int(shlen(store.records), 4);
        close_both();
    }
}

static void delete_a(Tab *tab) {
    studio_press(tab, "More for A");
    studio_press(tab, "Delete");
    studio_press(tab, "Delete it");
}

TEST(deleting_spares_a_later_save_and_a_map_that_the_other_tab_is_editing) {
    open_both();
    studio_press(&tabs[0], "Your maps");
    mark_and_leave(&tabs[1], 1);
    delete_a(&tabs[0]);
    check_int(store_count(&store, MARK(1)), 1);
    delete_a(&tabs[0]);
    check_int(shlen(store.records), 0);
    tab_focus_again(&tabs[1]);
    check_int(store_count(&store, MARK(1)), 1);
    close_both();
}

// No mark is ever rubbed out, so a version is safe if all its marks are in one map.
typedef struct {
    Random random;
    Marks *made, *shown_saved, *deleted;
    struct {
        char *key;
        Marks value;
    } *known; // by record, to save reading each zip again
} Chronicle;

static bool is_among(Marks marks, const Marks *maps) {
    for (ptrdiff_t i = 0; i < arrlen(maps); i++)
        if (!(marks & ~maps[i])) return true;
    return !marks;
}

static void check_stored(Chronicle *history, const Marks *versions) {
    Marks *maps = nullptr;
    for (ptrdiff_t i = 0; i < shlen(store.records); i++) {
        char *key = store.records[i].key;
        if (!path_has_extension(key, "zip")) continue;
        if (shgeti(history->known, key) < 0)
            shput(history->known, key, marks_in(&store.records[i].value));
        arrput(maps, shget(history->known, key));
    }
    for (ptrdiff_t i = 0; i < arrlen(versions); i++)
        assert_true(is_among(versions[i], maps) || is_among(versions[i], history->deleted));
    arrfree(maps);
}

static void use_the_list(Chronicle *history, Tab *tab) {
    const Library *library = &studio_of(tab)->library;
    if (!library_count(library) || studio_of(tab)->wanted_map) return;
    const Card *card = &library->cards[random_int(&history->random, 0, 1) % library_count(library)];
    char more[160];
    snprintf(more, sizeof more, "More for %s", card->name);
    studio_press(tab, more);
    card = library_find(library, studio_of(tab)->dialog.key);
    int choice = random_int(&history->random, 0, 9);
    studio_press(tab, choice > 2 ? "Open" : choice ? "Make a copy" : "Delete");
    if (choice) return;
    arrput(history->deleted, card->zip.size ? marks_in(&card->zip)
                                            : shget(history->known, zip_record(card->key).text));
    studio_press(tab, "Delete it");
}

// A tab that is closed while it cannot save loses its work, and asks first.
static void reload_if_safe(Tab *tab) {
    tab_catch_up(tab);
    if (store.is_blocked || store.is_full) return;
    tab_reload(tab);
    tab->is_slow = true;
}

static void do_anything(Chronicle *history, Tab *tab) {
    int choice = random_int(&history->random, 0, 199);
    bool is_editing = studio_of(tab)->is_editing;
    if (choice < 50) tab_transact(tab);
    else if (choice < 100) tab_answer(tab);
    else if (choice < 130 && !is_editing) use_the_list(history, tab);
    else if (choice < 130 && arrlen(history->made) < 64) {
        board_mark(tab, (int)arrlen(history->made));
        arrput(history->made, board_marks(tab));
    } else if (choice < 150) app_update(tab->app, 1000);
    else if (choice < 160) app_blur(tab->app);
    else if (choice < 176) app_focus(tab->app);
    else if (choice < 181) tab_go(tab, "studio");
    else if (choice < 186) tab_go(tab, tabs[tab == tabs].address.bytes);
    else if (choice < 187) tab_drop_board(tab, "B");
    else if (choice < 188) reload_if_safe(tab);
    else {
        store.is_blocked = random_percent(&history->random, 15);
        store.is_full = random_percent(&history->random, 25);
    }
    tab_serve(tab);
}

static void check_calm_returns(Chronicle *history) {
    store.is_blocked = store.is_full = false;
    for (int i = 0; i < 4; i++) {
        tab_catch_up(&tabs[i % 2]);
        tab_blur(&tabs[i % 2]);
        tab_focus_again(&tabs[i % 2]);
        tab_catch_up(&tabs[i % 2]);
        if (studio_of(&tabs[i % 2])->is_editing) check_status(&tabs[i % 2], "saved", 1);
        assert_false(tabs[i % 2].is_held || studio_of(&tabs[i % 2])->wanted_map);
    }
    check_stored(history, history->made);
}

TEST(no_run_of_edits_moves_and_failures_in_two_tabs_loses_any_work) {
    for (uint32_t seed = 0; seed < PLAIN_OR_SANITIZED(12, 4); seed++) {
        Chronicle history = {random_from_seed(seed)};
        sh_new_strdup(history.known);
        open_both();
        tabs[0].is_slow = tabs[1].is_slow = true;
        for (int step = 0; step < 400; step++) {
            Tab *tab = &tabs[random_int(&history.random, 0, 1)];
            do_anything(&history, tab);
            if (studio_of(tab)->is_editing && saving_state(studio_of(tab)) == SAVING_DONE)
                arrput(history.shown_saved, board_marks(tab));
            check_stored(&history, history.shown_saved);
        }
        check_calm_returns(&history);
        close_both();
        arrfree(history.made);
        arrfree(history.shown_saved);
        arrfree(history.deleted);
        shfree(history.known);
    }
}

RUN_TESTS(CASE(tabs_that_take_turns_work_on_one_map),
          CASE(tabs_that_both_change_a_map_each_keep_their_own_in_any_order),
          CASE(a_version_that_is_chosen_from_the_list_is_the_one_that_a_reload_finds),
          CASE(a_stroke_made_while_the_other_version_is_being_read_stays_on_the_screen),
          CASE(a_map_that_is_saved_again_while_it_is_being_read_is_still_found),
          CASE(the_open_map_is_kept_if_the_other_version_is_damaged_or_newer),
          CASE(deleting_spares_a_later_save_and_a_map_that_the_other_tab_is_editing),
          CASE(no_run_of_edits_moves_and_failures_in_two_tabs_loses_any_work))
