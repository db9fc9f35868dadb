// Each game's pieces, and the classes that it does not know.
#include "games/explore/island.h"
#include "games/forest/wood.h"
#include "games/platformer/stage.h"
#include "play/level.h"
#include "support/placing.h"

static void check_level(Tab *tab) {
    studio_press(tab, "Check");
    while (studio_of(tab)->check.solver)
        tab_wait(tab, 1);
}

TEST(check_names_a_class_that_the_game_does_not_know_and_the_nearest_that_it_does) {
    Tab tab = edit_starter("Platformer", "Hills");
    place(&tab, "Coin", iv2(9, 15), iv2(9, 15));
    studio_press(&tab, "Details");
    set_detail(&tab, "class", "Beetel");
    studio_chord(&tab, "B");
    check_level(&tab);
    check_said(&tab, "no class “Beetel”, so that does nothing. Did you mean “beetle”?");
    set_detail(&tab, "class", "COIN");
    drop_tiles(&tab, 16, 1);
    studio_press(&tab, "Add");
    studio_stroke(&tab, iv2(8, 10));
    studio_press(&tab, "Details");
    studio_press(&tab, "Tile");
    set_detail(&tab, "class", "hazzard");
    check_level(&tab);
    check_said(&tab, "Did you mean “hazard”? It is on tile 0 of “mine”.");
    set_detail(&tab, "class", "mossy brick");
    check_level(&tab);
    assert_false(studio_of(&tab)->is_warning);
    edit_end(&tab);
}

TEST(no_built_in_level_has_a_class_that_is_doubted) {
    Store store = {};
    Tab tab = tab_open(&store, "studio");
    Studio *studio = studio_of(&tab);
    for (const Game *const *game = studio->desk.product->games; *game; game++)
        for (const LevelSpec *level = (*game)->levels; level->name; level++) {
            Buffer doubt = {};
            studio->game = *game;
            assert_true(level_open_asset(studio_map(studio), *game, level->file, &(Error){}));
            spelling_doubt(studio, &doubt);
            if (doubt.size) fail_msg("%s:%s", level->file, doubt.bytes);
            map_free(studio_map(studio));
        }
    tab_finish(&tab);
}

static const Map *play(Tab *tab) {
    studio_press(tab, "Play");
    if (app_shows_studio(tab->app)) fail_msg("%s", status_text(tab->app, "message"));
    return &tab->app->run.level;
}

TEST(the_platformer_understands_each_of_its_pieces) {
    static const char *const names[ACTOR_KINDS] = {"Goal", "Hazard",   "Checkpoint", "Sign",
                                                   "Coin", "Spring",   "Beetle",     "Urchin",
                                                   "Bat",  "Platform", "Crumble"};
    Tab tab = edit_starter("Platformer", "Hills");
    place(&tab, "Start", iv2(1, 18), iv2(1, 18));
    for (int i = 0; i < ACTOR_KINDS; i++)
        place(&tab, names[i], iv2(5 + 3 * i, 18), iv2(5 + 3 * i + (i > ACTOR_BEETLE) * 2, 18));
    const Stage *stage = stage_of(play(&tab));
    check_near(stage->start->box.min.x, 16, 0);
    for (int i = 0; i < ACTOR_KINDS; i++)
        check_int(stage->counts[i], i == ACTOR_GOAL ? 2 : 1);
    for (const Actor *actor = stage->actors; actor < stage->actors + stage->actor_count; actor++) {
        ivec2s middle = iv2((5 + 3 * (int)actor->kind) * 16 + 8, 18 * 16 + 12);
        assert_true(rect_contains(rect_grow(actor->box, 5), middle) || actor->kind == ACTOR_GOAL);
        check_int(actor->route.count > 0, actor->kind >= ACTOR_BEETLE);
    }
    edit_end(&tab);
}

static void check_cell(ivec2s cell, int x, int y) {
    check_int(cell.x * 1000 + cell.y, x * 1000 + y);
}

TEST(the_forest_understands_each_of_its_pieces) {
    static const char *const names[] = {"Mushroom", "Haste",  "Veil",    "Poison", "Start",
                                        "Sign",     "Sentry", "Sleeper", "Monster"};
    static const MushroomKind kinds[] = {MUSHROOM_HEALING, MUSHROOM_HASTE, MUSHROOM_VEIL,
                                         MUSHROOM_POISON};
    Tab tab = edit_starter("Mushroom Forest", "Wood");
    for (int i = 0; i < COUNT(names); i++) {
        place(&tab, names[i], iv2(6 + i, 12), iv2(6 + i, i == 8 ? 15 : 12));
        studio_press(&tab, "Details");
        if (studio_find(&tab, "text")) set_detail(&tab, "text", "Beware");
    }
    const Wood *wood = wood_of(play(&tab));
    for (int i = 0; i < COUNT(kinds); i++) {
        MushroomKind kind = MUSHROOM_NONE;
        for (const Spot *spot = wood->spots; spot < wood->spots + wood->spot_count; spot++)
            if (rect_contains((Rect){6 + i, 12, 1, 1}, wood_cell_at(wood, spot->place)))
                kind = spot->kind;
        check_int(kind, kinds[i]);
    }
    check_cell(wood_cell_at(wood, wood->start), 10, 12);
    check_cell(wood_cell_at(wood, wood->signs->place), 11, 12);
    check_int(wood->lair_count, 3);
    for (int i = 0; i < 3; i++) {
        check_cell(wood_cell_at(wood, *wood->lairs[i].points), 12 + i, 12);
        check_int(wood->lairs[i].sleeps, i == 1);
    }
    check_cell(wood_cell_at(wood, wood->lairs[2].points[1]), 14, 15);
    edit_end(&tab);
}

TEST(explore_understands_each_of_its_pieces) {
    static const char *const names[ROLE_COUNT] = {"",      "Start", "Boat",     "Treasure", "Find",
                                                  "Chest", "Sign",  "Villager", "Animal"};
    Tab tab = edit_starter("Explore", "Island");
    for (int role = ROLE_START; role < ROLE_COUNT; role++)
        place(&tab, names[role], iv2(28 + role, 40), iv2(28 + role, 40));
    const Island *island = island_of(play(&tab));
    check_cell(island->start.cell, 29, 40);
    check_cell(island->treasure.cell, 31, 40);
    check_cell(island->boats[island->counts[ROLE_BOAT] - 1].cell, 30, 40);
    int found = 0;
    for (const Thing *thing = island->things; thing < island->things + island->thing_count; thing++)
        found += thing->cell.x == 28 + (int)thing->role && thing->cell.y == 40;
    check_int(found, 6);
    edit_end(&tab);
}

TEST(a_piece_that_is_put_in_the_floor_stands_on_it_and_the_eraser_takes_it_and_not_the_floor) {
    Tab tab = edit_starter("Platformer", "Hills");
    int floor = count_tiles(&tab, "Ground");
    studio_press(&tab, "Objects");
    studio_press(&tab, "Coin");
    studio_stroke(&tab, iv2(10, 19), iv2(13, 19));
    check_near(first_of(&tab, "coin")->box.max.y, 19 * 16, 0);
    studio_press(&tab, "Eraser");
    studio_stroke(&tab, iv2(10, 18), iv2(13, 18), iv2(13, 20));
    assert_null(first_of(&tab, "coin"));
    check_int(count_tiles(&tab, "Ground"), floor);
    check_status(&tab, "steps", 2);
    edit_end(&tab);
}

RUN_TESTS(
    CASE(check_names_a_class_that_the_game_does_not_know_and_the_nearest_that_it_does),
    CASE(no_built_in_level_has_a_class_that_is_doubted),
    CASE(the_platformer_understands_each_of_its_pieces),
    CASE(the_forest_understands_each_of_its_pieces), CASE(explore_understands_each_of_its_pieces),
    CASE(a_piece_that_is_put_in_the_floor_stands_on_it_and_the_eraser_takes_it_and_not_the_floor))
