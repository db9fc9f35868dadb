// The island, the random ones, and maps that are huge or infinite.
#include "explore_sketch.h"

#include "formats/save.h"

#include <stdio.h>

static int count_finds(const Run *run, bool (*is_counted)(const Island *, const Thing *)) {
    const Island *island = island_of(&run->level);
    int count = 0;
    for (int i = 0; i < island->counts[ROLE_FIND]; i++)
        count += is_counted(island, &island->finds[i]);
    return count;
}

static bool is_indoors(const Island *island, const Thing *find) {
    return island_cell(island, find->cell).roof;
}

static bool is_overseas(const Island *island, const Thing *find) {
    return !island_can_walk(island, island->start.cell, find);
}

static void check_island(Run *run) {
    check_int(figure(run, "left"), 3);
    check_int(count_finds(run, is_indoors), 1);
    check_int(count_finds(run, is_overseas), 1);
    assert_true(bot_wins(run));
    assert_true(figure(run, "time") > 15);
}

typedef struct {
    const Run *run;
    bool reached[PLOT_CELLS];
    int met;
} Tour;

static bool visit(void *context, ivec2s from, ivec2s to) {
    Tour *tour = context;
    const Island *island = island_of(&tour->run->level);
    bool *reached = &tour->reached[island_index(island, to)];
    bool enters = explore_can_step(tour->run->state, island, from, to);
    const Thing *thing = island_thing_at(island, to);
    if (*reached || !(enters || thing)) return false;
    *reached = true;
    tour->met += thing && thing->role != ROLE_ANIMAL;
    return enters;
}

// Animals aside.
static int things_out_of_reach(const Run *run) {
    const Island *island = island_of(&run->level);
    Tour tour = {run};
    flood(island->area, island->start.cell, visit, &tour);
    return island->thing_count - island->counts[ROLE_ANIMAL] - tour.met;
}

TEST(the_bot_wins_the_island_and_all_on_it_can_be_reached) {
    Run run = start_run("explore");
    check_int(things_out_of_reach(&run), 0);
    check_island(&run);
    run_free(&run);
}

// Follows the words of a hint, which must end near the find that they name.
static void check_hint(Run *run, const Thing *villager) {
    const Island *island = island_of(&run->level);
    Explore *game = run->state;
    game->speaker = villager->cell;
    Speech speech = speech_of(run);
    const Thing *find = island->finds;
    while (!strstr(speech.words, thing_name(find)))
        assert_true(++find < island->finds + 3);
    char *rest = nullptr;
    float paces = strtof(strpbrk(speech.words, "123456789"), &rest);
    *strstr(rest, " of here") = '\0';
    vec2s way = v2((float)(!!strstr(rest, "east") - !!strstr(rest, "west")),
                   (float)(!!strstr(rest, "south") - !!strstr(rest, "north")));
    vec2s end = glms_vec2_add(v2_from(villager->cell), glms_vec2_scale_as(way, paces));
    assert_true(glms_vec2_distance(end, v2_from(find->cell)) < 0.4F * paces + 0.5F);
    rest += strlen(rest) + 1;
    check_int(!!strstr(rest, "indoors"), is_indoors(island, find));
    check_int(!!strstr(rest, "boat"), is_overseas(island, find));
}

TEST(the_bot_wins_two_hundred_random_islands_whose_hints_are_true) {
    for (int seed = 1; seed <= PLAIN_OR_SANITIZED(200, 25); seed++) {
        char address[32];
        snprintf(address, sizeof address, "explore/random/%d", seed);
        Run run = start_run(address);
        const Island *island = island_of(&run.level);
        check_int(things_out_of_reach(&run), 0);
        assert_true(island->counts[ROLE_VILLAGER] >= 5);
        for (const Thing *thing = island->things; thing < island->things + island->thing_count;
             thing++)
            if (thing->role == ROLE_VILLAGER) check_hint(&run, thing);
        check_island(&run);
        run_free(&run);
    }
}

TEST(a_random_island_saves_as_an_ordinary_map) {
    Run made = start_run("explore/random/9");
    Buffer text = save_as(&made.level, false);
    Run saved;
    assert_true(island_try_text(&saved, text.bytes, &(Error){}));
    assert_true(bot_wins(&made) && bot_wins(&saved));
    check_int(run_hash(&saved), run_hash(&made));
    buffer_free(&text);
    run_free(&made);
    run_free(&saved);
}

static bool try_with_own_tileset(Run *run, const char *tall, Error *error) {
    Buffer text = {};
    buffer_print(
        &text,
        "<map orientation='orthogonal' width='3' height='1' tilewidth='32' tileheight='32'>"
        "<tileset firstgid='137' source='things.tsx'/>"
        "<tileset firstgid='161' source='roofs.tsx'/>"
        "<tileset firstgid='193' tilewidth='32' tileheight='32'><image source='props.png'/>"
        "<tile id='0' type='solid'><properties>" PROPERTY(
            "tall", "%s") "</properties></tile>"
                          "</tileset><layer><data encoding='csv'>137,193,139</data></layer></map>",
        tall);
    bool started = island_try_text(run, text.bytes, error);
    buffer_free(&text);
    return started;
}

// Such a map was made when the roofs ended at 192.
TEST(a_tileset_of_one_s_own_keeps_the_ids_that_gables_would_take_and_may_be_tall) {
    Run run;
    Error error = {};
    assert_true(try_with_own_tileset(&run, "palm", &error));
    tap(&run, "RR");
    check_cell(&run, 0, 0);
    run_free(&run);
    assert_false(try_with_own_tileset(&run, "oak", &error));
    check_contains(error.message, "tall cannot be \"oak\"; try one of: none tree pine");
}

// An infinite map of two blocks, so many cells apart. All between them is open.
static bool try_corners(Run *run, int apart, Error *error) {
    Buffer text = {};
    buffer_print(&text,
                 "<map orientation='orthogonal' infinite='1' width='1' height='1' tilewidth='32' "
                 "tileheight='32'><tileset firstgid='1' source='things.tsx'/><layer>"
                 "<data encoding='csv'><chunk x='-32' y='-32' width='1' height='1'>1</chunk>"
                 "<chunk x='%d' y='%d' width='1' height='1'>3</chunk></data></layer></map>",
                 apart - 32, apart - 32);
    bool started = island_try_text(run, text.bytes, error);
    buffer_free(&text);
    return started;
}

TEST(maps_may_be_infinite_or_huge_and_the_state_stays_small) {
    Run run;
    Error error = {};
    assert_true(try_corners(&run, 300, &error));
    check_cell(&run, -32, -32);
    assert_true(bot_wins(&run));
    run_free(&run);

    assert_true(try_corners(&run, PLAIN_OR_SANITIZED(MAX_ISLAND_SIDE - 1, 2050), &error));
    assert_true(run.setup.state_size < 6000);
    tap(&run, "RDB");
    check_cell(&run, -31, -31);
    Image picture = photograph(&run, 1);
    image_free(&picture);
    assert_null(solver_new(run_puzzle(&run), &error));
    check_contains(error.message, "the bot tries maps of up to 2048x2048 cells");
    run_free(&run);

    assert_false(try_corners(&run, MAX_ISLAND_SIDE, &error));
    check_contains(error.message, "make it no more than 4096x4096");
}

RUN_TESTS(CASE(the_bot_wins_the_island_and_all_on_it_can_be_reached),
          CASE(the_bot_wins_two_hundred_random_islands_whose_hints_are_true),
          CASE(a_random_island_saves_as_an_ordinary_map),
          CASE(a_tileset_of_one_s_own_keeps_the_ids_that_gables_would_take_and_may_be_tall),
          CASE(maps_may_be_infinite_or_huge_and_the_state_stays_small))
