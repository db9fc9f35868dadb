// The games' own levels in the studio: played, checked, downloaded and brought back.
#include "base/containers.h"
#include "base/string.h"
#include "map/autotile.h"
#include "map/draw.h"
#include "map/grid.h"
#include "support/check.h"
#include "support/keeping.h"
#include "support/maps.h"
#include "support/playing.h"

#include <stdio.h>

#define EACH_GAME(game) for (const Game *const *(game) = baldosa_product.games; *(game); (game)++)

static Store store;

static void finish(Tab *tab) {
    tab_close(tab);
    store_free(&store);
    store = (Store){};
}

static void start_from(Tab *tab, const Game *game, const char *source) {
    tab_go(tab, "studio");
    studio_press(tab, game->title);
    studio_press(tab, source);
    for (int frame = 0; frame < 10000 && !studio_of(tab)->is_editing; frame++)
        tab_wait(tab, 1);
    check_status(tab, "saved", 1);
}

static void start_empty(Tab *tab, const Game *game, int starter) {
    char label[96];
    snprintf(label, sizeof label, "Empty template: %s", game->kit->starters[starter].title);
    start_from(tab, game, label);
}

static uint32_t hash_of_play(Run *run, uint32_t seed) {
    Random random = random_from_seed(3);
    uint32_t hash = 0;
    run_restart(run, seed);
    for (int i = 0; i < 12; i++) {
        hold_for(run, random_next(&random) & (BUTTON_RIGHT | BUTTON_UP | BUTTON_A), 20);
        hash = hash * 31 + run_hash(run);
    }
    return hash;
}

static uint32_t hash_in_studio(Tab *tab, uint32_t seed) {
    studio_press(tab, "Play");
    if (!app_game(tab->app)) fail_msg("%s", status_text(tab->app, "message"));
    uint32_t hash = hash_of_play(&tab->app->run, seed);
    tab_press(tab, "Escape");
    assert_true(studio_of(tab)->is_editing);
    return hash;
}

static void check_copy_of(Tab *tab, const Game *game, const LevelSpec *level) {
    char label[96];
    snprintf(label, sizeof label, "%s%s%s", level->chapter ? level->name : "",
             level->chapter ? " " : "", level->title ? level->title : level->name);
    start_from(tab, game, level->maker ? "A random map" : label);
    Launch launch = launch_default(game);
    launch.level = level;
    if (level->maker)
        launch.seed =
            (uint32_t)strtoul(status_text(tab->app, "map") + strlen("Seed "), nullptr, 10);
    Run run;
    assert_true(run_start(&run, launch, &(Error){}));
    if (hash_in_studio(tab, launch.seed) != hash_of_play(&run, launch.seed))
        fail_msg("%s/%s plays differently in the studio", game->name, level->name);
    run_free(&run);
}

TEST(every_level_and_random_map_plays_in_the_studio_as_it_does_in_its_game) {
    Tab tab = tab_open(&store, "studio");
    EACH_GAME(game)
    for (int i = 0; (*game)->levels[i].name; i++)
        if (i % PLAIN_OR_SANITIZED(1, 12) == 0) check_copy_of(&tab, *game, &(*game)->levels[i]);
    finish(&tab);
}

static void paint_each_terrain(Tab *tab) {
    ivec2s middle = rect_centre(studio_map(studio_of(tab))->area);
    studio_chord(tab, "0");
    studio_stroke(tab, iv2(middle.x, middle.y - 7));
    for (int i = 0; i < arrlen(studio_of(tab)->swatches) && i < 24; i++) {
        ivec2s at = iv2(middle.x - 6 + i % 6 * 2, middle.y - 5 + i / 6 * 2);
        studio_chord(tab, "T");
        studio_stroke(tab, at, iv2(at.x + 2, at.y), iv2(at.x + 2, at.y + 1),
                      iv2(at.x + 1, at.y + 1));
    }
}

// A map that has not been dressed is drawn as Tiled draws it.
static void check_baked(const Buffer *zip, const Map *edited) {
    Map baked = open_zip(zip);
    for (int i = 0; i < baked.layer_count; i++) {
        const Layer *layer = &edited->layers[i];
        Rect area = layer->cells.area;
        for (int cell = 0; cell < area.width * area.height; cell++) {
            const TileKind *ours =
                map_kind(edited, autotile_pick(edited, layer, nullptr, cell % area.width,
                                               cell / area.width));
            if (!ours || !ours->terrain || !ours->terrain->is_assembled) continue;
            const TileKind *theirs = map_kind(&baked, baked.layers[i].cells.tiles[cell]);
            assert_true(same_picture(&ours->art.sprite.image, &theirs->art.sprite.image));
        }
    }
    map_free(&baked);
}

static void check_comes_back(Tab *tab, DownloadKind kind, uint32_t hash) {
    Buffer first = tab_download(tab, kind);
    Buffer name = {};
    buffer_add_text(&name, tab->download_name.bytes);
    if (kind == AS_ZIP) check_baked(&first, studio_map(studio_of(tab)));
    // A new tab has none of the files that came before.
    tab_reload_at(tab, "studio");
    tab_drop_bytes(tab, name.bytes, &first);
    if (tab->app->overlay) fail_msg("%s", tab->app->opener.trouble.message);
    check_int(hash_in_studio(tab, 1), hash);
    Buffer second = tab_download(tab, kind);
    check_same_bytes(&first, &second);
    buffer_free(&first);
    buffer_free(&second);
    buffer_free(&name);
}

TEST(a_painted_starter_downloads_whole_and_comes_back_to_play_the_same_and_no_larger) {
    static const DownloadKind kinds[] = {AS_ZIP, AS_TMJ, AS_TMX};
    Tab tab = tab_open(&store, "studio");
    EACH_GAME(game)
    for (int i = 0; i < PLAIN_OR_SANITIZED(MAX_STARTERS, 1) && (*game)->kit->starters[i].title;
         i++) {
        start_empty(&tab, *game, i);
        paint_each_terrain(&tab);
        uint32_t hash = hash_in_studio(&tab, 1);
        for (int kind = 0; kind < (i ? 1 : PLAIN_OR_SANITIZED(COUNT(kinds), 2)); kind++)
            check_comes_back(&tab, kinds[kind], hash);
    }
    finish(&tab);
}

static ivec2s start_cell(const Map *map) {
    const MapObject *start = map_next_object(map, "start", nullptr);
    vec2s middle = box_centre(start->box);
    return grid_cell_under(&map->grid, (Point){middle.x, middle.y - 1}); // it may be at the foot
}

TEST(playing_from_the_pointer_starts_there_and_leaves_the_map_and_its_history) {
    Tab tab = tab_open(&store, "studio");
    EACH_GAME(game) {
        start_empty(&tab, *game, 0);
        studio_chord(&tab, "0");
        ivec2s cell = rect_centre(studio_map(studio_of(&tab))->area);
        studio_stroke(&tab, iv2(cell.x + 3, cell.y));
        Buffer before = studio_text(&tab);
        studio_stroke(&tab, iv2(cell.x + 3, cell.y - 3));
        studio_chord(&tab, "Ctrl+Z");
        studio_mouse(&tab, POINTER_MOVE, studio_locate(&tab, cell));
        studio_chord(&tab, "Shift+Enter");
        assert_ptr_equal(app_game(tab.app), *game);
        if (piece_named(*game, "start")) {
            check_int(start_cell(&tab.app->run.level).x, cell.x);
            check_int(start_cell(&tab.app->run.level).y, cell.y);
        }
        tab_press(&tab, "Escape");
        check_status(&tab, "saved", 1);
        assert_non_null(studio_find(&tab, "Redo"));
        for (int reloads = 0; reloads < 2; reloads++) {
            Buffer after = studio_text(&tab);
            check_same_bytes(&before, &after);
            buffer_free(&after);
            if (!reloads) tab_reload(&tab);
        }
        buffer_free(&before);
    }
    finish(&tab);
}

static void check_verdict(Tab *tab, const char *verdict) {
    studio_chord(tab, "K");
    for (int frame = 0; frame < 10000 && studio_of(tab)->check.solver; frame++)
        tab_wait(tab, 1);
    check_said(tab, verdict);
}

// Moves it away from the goal, and puts a solid tile in every cell that is three from there.
static void wall_in_the_start(Tab *tab) {
    Document *document = &studio_of(tab)->document;
    const Map *map = &document->map;
    const Layer *layer = session_layer(studio_of(tab));
    ivec2s start = rect_centre(rect_move(map->area, -4, 0));
    Tile wall = 1;
    while (layer_traits(map, layer, wall) != TRAIT_SOLID)
        assert_true(++wall < map->kind_count);
    for (int i = 0; i < 7 * 7; i++)
        if (i % 7 % 6 == 0 || i / 7 % 6 == 0)
            document_put(document, &layer->cells, start.x + i % 7 - 3, start.y + i / 7 - 3, wall);
    edit_remove_all(document, "start");
    edit_add_object(document, edit_add_layer(document, "objectgroup", nullptr, &(Error){}), "start",
                    place_in_cell(studio_of(tab), start));
    assert_true(session_commit(studio_of(tab)));
}

TEST(a_check_can_be_cancelled_and_says_whether_the_level_can_be_won) {
    Tab tab = tab_open(&store, "studio");
    EACH_GAME(game) {
        Studio *studio = studio_of(&tab);
        bool has_start = piece_named(*game, "start");
        start_empty(&tab, *game, 0);
        if (!has_start) {
            check_verdict(&tab, "cannot be checked yet");
            studio_stroke(&tab, iv2(7, 7));
        }
        studio_chord(&tab, "K");
        assert_non_null(studio->check.solver);
        tab_press(&tab, "Escape");
        check_said(&tab, "cancelled");
        check_verdict(&tab, "It can be won");
        check_int(arrlen(studio->check.trail) > 1, has_start);
        if (!has_start) continue;
        wall_in_the_start(&tab);
        assert_null(studio->check.trail);
        check_verdict(&tab, "annot be won");
        edit_remove_all(&studio->document, "start");
        session_commit(studio);
        check_verdict(&tab, "cannot be checked yet");
        studio_press(&tab, "Play");
        check_said(&tab, "cannot be played yet");
    }
    tab_drop_board(&tab, "A");
    check_verdict(&tab, "choose its game");
    finish(&tab);
}

TEST(a_long_check_shows_where_it_is_stuck_while_it_goes_on) {
    Tab tab = studio_tab(&store, "Platformer", "Empty template: Hills");
    const Check *check = &studio_of(&tab)->check;
    studio_chord(&tab, "P");
    studio_stroke(&tab, iv2(20, 8), iv2(21, 18));
    studio_chord(&tab, "K");
    while (check->solver && !check->trail)
        tab_wait(&tab, 1);
    assert_non_null(check->solver);
    check_int(arrlast(check->trail).x, 19);
    finish(&tab);
}

RUN_TESTS(CASE(a_long_check_shows_where_it_is_stuck_while_it_goes_on),
          CASE(every_level_and_random_map_plays_in_the_studio_as_it_does_in_its_game),
          CASE(a_painted_starter_downloads_whole_and_comes_back_to_play_the_same_and_no_larger),
          CASE(playing_from_the_pointer_starts_there_and_leaves_the_map_and_its_history),
          CASE(a_check_can_be_cancelled_and_says_whether_the_level_can_be_won))
