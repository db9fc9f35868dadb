// Random events of every kind through the whole app, in two tabs that come and go. Nothing may
// crash, hang or lose work. STRESS_EVENTS and STRESS_SEED ask for a longer or another run.
#include "base/containers.h"
#include "base/file.h"
#include "base/path.h"
#include "support/check.h"
#include "support/keeping.h"
#include "support/monkey.h"

#include <stdlib.h>
#include <time.h>

enum { EVENTS_A_ROUND = 100, ROUNDS_A_PROFILE = 60, SLOWEST_SECONDS = 20 };

typedef struct {
    Random random;
    Store store;
    Tab tabs[2];
    int record; // which was set before the nonsense began
    int maps_kept, tabs_killed;
} Stress;

static int asked_for(const char *name, int fallback) {
    const char *text = getenv(name);
    return text ? (int)strtol(text, nullptr, 10) : fallback;
}

static void begin_profile(Stress *stress) {
    stress->store = (Store){.visits = random_next(&stress->random)};
    stress->tabs[0] = tab_open(&stress->store, "platformer/1-2");
    stress->tabs[1] = tab_open(&stress->store, "studio");
    tab_win(&stress->tabs[0]);
    stress->record = tab_best(&stress->tabs[0], "platformer/1-2", "Time");
    assert_true(stress->record > 0);
}

static void check_stored_maps_open(const Store *store) {
    for (ptrdiff_t i = 0; i < shlen(store->records); i++) {
        if (!path_has_extension(store->records[i].key, "zip")) continue;
        const Buffer *package = &store->records[i].value;
        Packer packer = {};
        Map map;
        Error error = {};
        if (!package_read(&packer, package->bytes, package->size, &map, &error))
            fail_msg("%s: %s", store->records[i].key, error.message);
        map_free(&map);
        packer_free(&packer);
    }
}

static void end_profile(Stress *stress) {
    stress->store.is_blocked = stress->store.is_full = false;
    tab_close(&stress->tabs[0]);
    tab_close(&stress->tabs[1]);
    check_stored_maps_open(&stress->store);
    Tab next = tab_open(&stress->store, "");
    assert_false(tab_has_said(&next, "damaged"));
    assert_in_range(tab_best(&next, "platformer/1-2", "Time"), 1, (unsigned)stress->record);
    tab_finish(&next);
}

// Chance alone would soon wander out of the editor, and seldom find its way back.
static void open_a_map(Tab *tab, Random *random) {
    static const char *const maps[] = {"stored/1-platformer.level", "stored/1-forest.level",
                                       "stored/1-breakout.level", "stored/1-explore.level",
                                       "stored/1-own-tiles.level"};
    Buffer code = {};
    assert_true(file_read(ANY(random, maps), &code, &(Error){}));
    tab_drop(tab, "a.level", code.bytes);
    app_do(tab->app, COMMAND_EDIT_COPY);
    tab_catch_up(tab);
    buffer_free(&code);
}

static void send_event(Tab *tab, Random *random, int flailing) {
    int choice = random_int(random, 0, 99);
    clock_t began = clock();
    if (choice < 1) monkey_drop(tab, random);
    else if (choice < 4) tab_transact(tab);
    else if (choice < 7) tab_answer(tab);
    else if (choice < flailing) monkey_flail(tab, random);
    else monkey_do_anything(tab, random);
    assert_true(clock() - began < SLOWEST_SECONDS * CLOCKS_PER_SEC);
    check_focus_is_on_the_screen(tab);
}

static bool is_editing(const Tab *tab) {
    return app_shows_studio(tab->app) && studio_of(tab)->is_editing;
}

// A tab that closes without asking has stored its map, whatever was still on its way.
static void reload(Stress *stress, Tab *tab) {
    stress->store.is_blocked = stress->store.is_full = false;
    tab_blur(tab);
    tab_catch_up(tab);
    Buffer text = is_editing(tab) && !tab->is_held ? studio_text(tab) : (Buffer){};
    tab_reload(tab);
    if (text.size) {
        assert_true(is_editing(tab));
        Buffer found = studio_text(tab);
        check_same_bytes(&found, &text);
        buffer_free(&found);
        stress->maps_kept++;
    }
    buffer_free(&text);
}

// As when the browser is killed: what the tab had asked for is never done.
static void kill_tab(Stress *stress, Tab *tab) {
    stress->store.is_blocked = true;
    tab_close(tab);
    stress->store.is_blocked = false;
    *tab = tab_open(&stress->store, "");
    assert_false(tab_has_said(tab, "damaged"));
    stress->tabs_killed++;
}

static void run_round(Stress *stress) {
    Random *random = &stress->random;
    Tab *tab = &ANY(random, stress->tabs);
    if (!is_editing(tab) && random_percent(random, 40)) open_a_map(tab, random);
    tab->is_slow = random_percent(random, 50);
    int flailing = is_editing(tab) ? 97 : 40;
    for (int event = 0; event < EVENTS_A_ROUND; event++)
        send_event(tab, random, flailing);
    tab_serve(tab);
    buffer_clear(&tab->speech);
    int ending = random_int(random, 0, 99);
    if (ending < 25) reload(stress, tab);
    else if (ending < 35) kill_tab(stress, tab);
    stress->store.is_full = random_percent(random, 10);
}

TEST(nothing_crashes_hangs_or_loses_work) {
    Stress stress = {random_from_seed((uint32_t)asked_for("STRESS_SEED", 1))};
    int rounds = asked_for("STRESS_EVENTS", PLAIN_OR_SANITIZED(12000, 6000)) / EVENTS_A_ROUND;
    for (int done = 0; done < rounds; done += ROUNDS_A_PROFILE) {
        begin_profile(&stress);
        for (int round = 0; round < int_min(rounds - done, ROUNDS_A_PROFILE); round++)
            run_round(&stress);
        end_profile(&stress);
    }
    print_message("%d events, %d maps kept over a reload, %d tabs killed\n",
                  rounds * EVENTS_A_ROUND, stress.maps_kept, stress.tabs_killed);
    assert_true(stress.maps_kept > 0 && stress.tabs_killed > 0);
}

RUN_TESTS(CASE(nothing_crashes_hangs_or_loses_work))
