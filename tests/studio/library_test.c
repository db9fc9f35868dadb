// One tab's maps, in storage that may be damaged, blocked or full, and their backups.
#include "base/containers.h"
#include "base/string.h"
#include "formats/zip.h"
#include "support/check.h"
#include "support/keeping.h"
#include "support/maps.h"

static Store store;

static void finish(Tab *tab) {
    tab_close(tab);
    store_free(&store);
    store = (Store){};
}

static void choose_for(Tab *tab, const char *more, const char *item) {
    studio_press(tab, more);
    studio_press(tab, item);
}

TEST(a_change_is_stored_within_two_seconds_even_in_an_unbroken_stroke_and_at_once_on_blur) {
    Tab tab = board_tab(&store, "A");
    check_status(&tab, "saved", 1);
    for (int x = 0; x < 3; x++) {
        studio_mouse(&tab, x ? POINTER_MOVE : POINTER_DOWN, studio_locate(&tab, iv2(x, 0)));
        check_status(&tab, "saved", 0);
        tab_wait(&tab, 119);
        check_int(store_count(&store, MARK(x + 1) - 1), 1);
    }
    tab_press(&tab, "Escape");
    check_status(&tab, "saved", 0);
    board_mark(&tab, 9);
    tab_blur(&tab);
    check_int(store_count(&store, MARK(9)), 1);
    check_int(shlen(store.records), 2);
    check_status(&tab, "saved", 1);
    finish(&tab);
}

TEST(a_reload_finds_the_map_with_its_own_picture_and_a_thumbnail) {
    Tab tab = board_tab(&store, "A");
    Buffer png = sheet_png(RGB(0x00ff00), RGB(0xffff00));
    tab_drop_bytes(&tab, "mine.png", &png);
    studio_press(&tab, "Add");
    studio_chord(&tab, "Shift+F");
    Buffer before = tab_download(&tab, AS_ZIP);
    tab_reload(&tab);
    Buffer after = tab_download(&tab, AS_ZIP);
    check_same_bytes(&before, &after);
    const Image *thumbnail = &card_thumbnail(studio_of(&tab)->library.cards)->image;
    check_int(*image_at(thumbnail, thumbnail->width / 2, thumbnail->height / 2), RGB(0x00ff00));
    buffer_free(&png);
    buffer_free(&before);
    buffer_free(&after);
    finish(&tab);
}

TEST(opening_copying_and_deleting_one_map_leaves_the_others) {
    Tab tab = board_tab(&store, "A");
    board_mark(&tab, 1);
    tab_drop_board(&tab, "B");
    board_mark(&tab, 2);
    studio_press(&tab, "Your maps");
    choose_for(&tab, "More for A", "Make a copy");
    assert_string_equal(status_text(tab.app, "map"), "A (copy)");
    board_mark(&tab, 3);
    studio_press(&tab, "Your maps");
    choose_for(&tab, "More for B", "Delete");
    studio_press(&tab, "Keep it");
    check_int(store_count(&store, MARK(2)), 1);
    for (int is_blocked = 1; is_blocked >= 0; is_blocked--) {
        tab_focus_again(&tab);
        store.is_blocked = is_blocked;
        choose_for(&tab, "More for B", "Delete");
        studio_press(&tab, "Delete it");
        check_int(tab_has_said(&tab, "not deleted"), is_blocked);
        store.is_blocked = false;
    }
    tab_reload(&tab);
    check_status(&tab, "maps", 2);
    check_int(store_count(&store, MARK(1)), 1);
    check_int(store_count(&store, MARK(1) | MARK(3)), 1);
    finish(&tab);
}

TEST(a_map_that_is_read_late_does_not_take_the_place_of_a_newer_choice) {
    Tab tab = board_tab(&store, "A");
    tab_reload_at(&tab, "studio");
    tab.is_slow = true;
    studio_press(&tab, "A");
    tab_drop_board(&tab, "B");
    tab_catch_up(&tab);
    assert_string_equal(status_text(tab.app, "map"), "B");
    studio_press(&tab, "Your maps");
    studio_press(&tab, "A");
    studio_press(&tab, "B");
    tab_catch_up(&tab);
    assert_string_equal(status_text(tab.app, "map"), "B");
    finish(&tab);
}

static void check_refused(Tab *tab, const char *why) {
    tab_reload(tab);
    check_said(tab, why);
    assert_false(studio_of(tab)->is_editing);
    check_status(tab, "maps", 1);
    app_render(tab->app);
}

TEST(a_damaged_or_newer_map_is_refused_and_left_and_a_damaged_card_still_opens) {
    Tab tab = board_tab(&store, "A");
    board_mark(&tab, 5);
    tab_blur(&tab);
    Buffer *zip = store_record(&store, "maps/zip/");
    zip->size /= 2;
    check_refused(&tab, "damaged");
    zip->size = 0;
    check_refused(&tab, "did not open");
    finish(&tab);

    tab = board_tab(&store, "A");
    board_mark(&tab, 5);
    tab_blur(&tab);
    Buffer *card = store_record(&store, CARD_RECORDS);
    *card->bytes = '2';
    check_refused(&tab, "newer release");
    memset(card->bytes, 0xc3, card->size);
    tab_reload(&tab);
    app_render(tab.app);
    studio_press(&tab, "Unnamed");
    check_int(board_marks(&tab), MARK(5));

    RecordName name = zip_record(studio_of(&tab)->key);
    buffer_free(store_record(&store, name.text));
    (void)shdel(store.records, name.text);
    check_refused(&tab, "cannot be read");
    finish(&tab);
}

TEST(with_storage_blocked_or_full_work_stays_in_the_tab_and_is_stored_once_it_can_be) {
    for (int is_blocked = 0; is_blocked < 2; is_blocked++) {
        Tab tab = board_tab(&store, "A");
        *(is_blocked ? &store.is_blocked : &store.is_full) = true;
        board_mark(&tab, 1);
        tab_wait(&tab, 120);
        check_said(&tab, "Not saved");
        check_status(&tab, "saved", 0);
        check_int(store_count(&store, 0), 1);
        tab_drop_board(&tab, "B");
        studio_press(&tab, "Your maps");
        studio_press(&tab, "A");
        check_int(board_marks(&tab), MARK(1));
        assert_true(tab.is_held);

        store.is_blocked = store.is_full = false;
        board_mark(&tab, 2);
        tab_wait(&tab, 120);
        check_status(&tab, "saved", 1);
        assert_false(tab.is_held);
        check_int(store_count(&store, MARK(1) | MARK(2)), 1);
        check_int(shlen(store.records), 4);
        finish(&tab);
    }
}

TEST(the_page_is_held_all_the_while_that_a_failed_save_is_tried_again) {
    Tab tab = board_tab(&store, "A");
    store.is_full = true;
    board_mark(&tab, 1);
    tab_blur(&tab);
    check_said(&tab, "Not saved");
    tab.is_slow = true;
    tab_focus_again(&tab);
    board_mark(&tab, 2);
    tab_wait(&tab, 120);
    for (; tab_transact(&tab) && tab_answer(&tab); tab_serve(&tab)) {
        assert_true(tab.is_held);
        check_int(saving_state(studio_of(&tab)), SAVING_FAILED);
    }
    assert_false(tab_has_said(&tab, "Not saved"));
    finish(&tab);
}

// A PNG may have anything after its end.
TEST(a_map_too_large_to_store_is_never_called_saved_and_can_be_left_once_it_is_downloaded) {
    if (PLAIN_OR_SANITIZED(false, true)) skip();
    Tab tab = board_tab(&store, "A");
    Buffer png = sheet_png(WHITE, WHITE);
    size_t padding = ((size_t)64 << 20) - png.size;
    memset(buffer_extend(&png, padding), 0, padding);
    tab_drop_bytes(&tab, "large.png", &png);
    studio_press(&tab, "Add");
    tab_drop(&tab, "other.tmx",
             "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'/>");
    check_said(&tab, "cannot be saved");
    tab_press(&tab, "Escape");
    assert_true(tab.is_held);
    buffer_free(&png);
    png = tab_download(&tab, AS_ZIP);
    tab_wait(&tab, 1);
    check_status(&tab, "saved", 0);
    assert_false(tab.is_held);
    tab_drop_board(&tab, "B");
    buffer_free(&png);
    finish(&tab);
}

static Buffer back_up(Tab *tab) {
    tab_go(tab, "studio");
    studio_press(tab, "Back up");
    Buffer backup = tab->download;
    tab->download = (Buffer){};
    return backup;
}

static void restore(Tab *tab, const Buffer *backup, const char *report) {
    tab_drop_bytes(tab, "a.backup", backup);
    check_said(tab, report);
}

TEST(a_backup_has_the_saves_and_the_unsaved_maps_and_is_restored_only_once) {
    Tab tab = board_tab(&store, "A");
    board_mark(&tab, 1);
    tab_drop_board(&tab, "B");
    store.is_full = true;
    board_mark(&tab, 2);
    tab_go(&tab, "");
    tab_type(&tab, "m");
    app_set_date(tab.app, 20270304);
    Buffer backup = back_up(&tab);
    check_said(&tab, "2 maps");
    check_contains(tab.download_name.bytes, " 2027-03-04.backup");
    finish(&tab);

    tab = tab_open(&store, "");
    restore(&tab, &backup, "restored: 2. Already here: 0.");
    restore(&tab, &backup, "restored: 0. Already here: 2.");
    check_contains(store.text.bytes, "settings/sound");
    check_int(store_count(&store, MARK(1)), 1);
    check_int(store_count(&store, MARK(2)), 1);
    buffer_free(&backup);
    finish(&tab);
}

TEST(two_backups_that_are_dropped_together_are_both_restored) {
    Buffer backups[2];
    for (int i = 0; i < 2; i++) {
        store.visits = (uint32_t)i + 1; // as another browser would, it makes other keys
        Tab tab = board_tab(&store, "A");
        board_mark(&tab, i + 1);
        backups[i] = back_up(&tab);
        finish(&tab);
    }
    Tab tab = tab_open(&store, "");
    app_add_file(tab.app, "first.backup", backups[0].bytes, backups[0].size);
    tab_drop_bytes(&tab, "second.backup", &backups[1]);
    for (int i = 0; i < 2; i++) {
        check_int(store_count(&store, MARK(i + 1)), 1);
        buffer_free(&backups[i]);
    }
    finish(&tab);
}

TEST(restoring_beside_later_work_only_adds_and_each_map_has_an_address_of_its_own) {
    Tab tab = board_tab(&store, "A");
    Buffer backup = back_up(&tab);
    for (int round = 1; round <= 3; round++) {
        const Card *card = studio_of(&tab)->library.cards;
        Buffer address = {};
        while (marks_in(store_record(&store, zip_record(card->key).text)))
            card++;
        buffer_print(&address, "studio/%.8s", card->key.text);
        tab_go(&tab, address.bytes);
        buffer_free(&address);
        board_mark(&tab, round);
        tab_blur(&tab);
        restore(&tab, &backup, "restored: 1.");
        assert_null(library_find_other(&studio_of(&tab)->library, map_key_id(studio_of(&tab)->key),
                                       studio_of(&tab)->key));
        restore(&tab, &backup, "restored: 0.");
        check_int(board_marks(&tab), MARK(round));
        check_status(&tab, "maps", round + 1);
    }
    buffer_free(&backup);
    finish(&tab);
}

// Spoils the contents of the first member whose name has this in it.
static void spoil(Buffer *zip, const char *name) {
    char *at = zip->bytes;
    while (strncmp(at, name, strlen(name)) != 0)
        at++;
    at[60] ^= 1;
}

TEST(what_is_whole_of_a_damaged_backup_is_restored_and_the_rest_is_reported) {
    Tab tab = board_tab(&store, "A");
    board_mark(&tab, 1);
    Buffer backup = back_up(&tab);
    finish(&tab);
    tab = tab_open(&store, "studio");
    restore(&tab, &(Buffer){backup.bytes, backup.size - 30}, "cut short");
    restore(&tab, &(Buffer){backup.bytes, 0}, "cut short");
    spoil(&backup, "maps/zip/");
    restore(&tab, &backup, "restored: 0. Already here: 0. Damaged parts left out: 1.");
    spoil(&backup, "maps/zip/");
    spoil(&backup, "maps/card/");
    restore(&tab, &backup, "restored: 1. Already here: 0. Damaged parts left out: 1.");
    check_int(store_count(&store, MARK(1)), 1);
    for (int is_newer = 0; is_newer < 2; is_newer++) {
        Bundle files = bundle_new();
        files_put(&files, "version.txt", is_newer ? "baldosa-backup 2\n" : "1.0\n");
        buffer_clear(&backup);
        zip_write(&files, &backup);
        restore(&tab, &backup, is_newer ? "newer release" : "not a backup");
        bundle_free(&files);
    }
    buffer_free(&backup);
    finish(&tab);
}

RUN_TESTS(
    CASE(a_change_is_stored_within_two_seconds_even_in_an_unbroken_stroke_and_at_once_on_blur),
    CASE(a_reload_finds_the_map_with_its_own_picture_and_a_thumbnail),
    CASE(opening_copying_and_deleting_one_map_leaves_the_others),
    CASE(a_map_that_is_read_late_does_not_take_the_place_of_a_newer_choice),
    CASE(a_damaged_or_newer_map_is_refused_and_left_and_a_damaged_card_still_opens),
    CASE(with_storage_blocked_or_full_work_stays_in_the_tab_and_is_stored_once_it_can_be),
    CASE(the_page_is_held_all_the_while_that_a_failed_save_is_tried_again),
    CASE(a_map_too_large_to_store_is_never_called_saved_and_can_be_left_once_it_is_downloaded),
    CASE(a_backup_has_the_saves_and_the_unsaved_maps_and_is_restored_only_once),
    CASE(two_backups_that_are_dropped_together_are_both_restored),
    CASE(restoring_beside_later_work_only_adds_and_each_map_has_an_address_of_its_own),
    CASE(what_is_whole_of_a_damaged_backup_is_restored_and_the_rest_is_reported))
