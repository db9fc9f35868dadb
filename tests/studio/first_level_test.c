// From an empty studio to a level in play, and back.
#include "support/check.h"
#include "support/studio.h"

TEST(a_stroke_is_in_the_level_that_is_played_and_escape_comes_back_to_the_same_view) {
    Store store = {};
    Tab tab = studio_tab(&store, "Platformer", "Empty template: Hills");
    assert_string_equal(status_text(tab.app, "layer"), "Ground");
    studio_stroke(&tab, iv2(8, 15), iv2(12, 15));
    studio_press(&tab, "Zoom in");
    ivec2s place = studio_locate(&tab, iv2(8, 15));

    studio_press(&tab, "Play");
    assert_string_equal(status_text(tab.app, "screen"), "platformer");
    const Map *level = &tab.app->run.level;
    int ground = (int)(studio_layer(&tab, "Ground") - studio_of(&tab)->document.map.layers);
    for (int x = 7; x <= 13; x++)
        check_int(cells_get(&level->layers[ground].cells, x, 15) != 0, x >= 8 && x <= 12);

    tab_press(&tab, "Escape");
    assert_string_equal(status_text(tab.app, "screen"), "studio");
    check_int(studio_locate(&tab, iv2(8, 15)).x, place.x);
    check_int(studio_locate(&tab, iv2(8, 15)).y, place.y);
    check_status(&tab, "steps", 1);
    tab_close(&tab);
    store_free(&store);
}

RUN_TESTS(CASE(a_stroke_is_in_the_level_that_is_played_and_escape_comes_back_to_the_same_view))
