#include "support/monkey.h"

#include "base/containers.h"
#include "base/file.h"
#include "base/path.h"
#include "support/check.h"
#include "support/studio.h"

#include <string.h>

static const char *const keys[] = {
    "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", "Enter", "Space", "Escape",
    "Backspace", "F3",         "r",       "m",         "n",     "b",     "o",     "p",
    "0",         "7",          "k",       "v",         ",",     "KeyQ"};

static const char *const addresses[] = {"",
                                        "open",
                                        "studio",
                                        "levels/platformer",
                                        "seeds/platformer",
                                        "levels/forest",
                                        "seeds/",
                                        "breakout",
                                        "levels/breakout",
                                        "seeds/forest",
                                        "forest?difficulty=3",
                                        "explore",
                                        "platformer/classic",
                                        "platformer/random/5",
                                        "platformer/2-3?checkpoint=99&taken=2147483647",
                                        "platformer?ticks=100000000&deaths=100000000"};

static const Display displays[] = {{{{1, 1}}, 3},     {{{1170, 2250}}, 3}, {{{844, 390}}, 1},
                                   {{{640, 360}}, 1}, {{{360, 640}}, 1},   {{{7680, 4320}}, 2}};

static const char *const texts[] = {
    "",        " ",     "0",     "1",           "-1",          "3",           "40",
    "0.5",     "1e99",  "nan",   "99999999999", "true",        "solid",       "start",
    "#ff0000", "../..", "<&\">", "año\t\xff\n", "#forest/2-1", "#level/1AAAA"};

static const char *const files[] = {"fuzz/seeds/level.tmx",
                                    "fuzz/seeds/stage.tmx",
                                    "fuzz/seeds/wood.tmx",
                                    "fuzz/seeds/hexagons.tmx",
                                    "fuzz/seeds/diamonds.tmx",
                                    "fuzz/seeds/old.json",
                                    "fuzz/seeds/levels",
                                    "stored/1.backup",
                                    "stored/1.save",
                                    "stored/1-own-tiles.level",
                                    "stored/1-own-level.replay",
                                    "../docs/example/hill.tmx",
                                    "../docs/example/blocks.png",
                                    "../assets/platformer/meadow.tsx",
                                    "../README.md",
                                    "package.json"};

static const char *const wrong_names[] = {
    "a.tmx",    "a.tmj",   "a.tsx",  "a.PNG", "a.jpg",        "a.zip", "a.save", "a.backup",
    "a.replay", "a.level", "a.html", "a",     "folder/a.tmx", ".",     "%s%n",   "\xff"};

// The studio has controls of its own, and no widgets.
void monkey_click(Tab *tab, Random *random, bool is_touch) {
    App *app = tab->app;
    if (!app_shows_studio(app)) {
        click(app, app->widgets.list[random_int(random, 0, app->widgets.count - 1)].command,
              is_touch);
        return;
    }
    app_status(app);
    const Gui *gui = &app->studio->gui;
    if (gui->first_live >= arrlen(gui->controls)) return;
    int index = random_int(random, (int)gui->first_live, (int)arrlen(gui->controls) - 1);
    ivec2s place = rect_centre(gui->controls[index].showing);
    app_point(app, (Pointer){POINTER_DOWN, 9, is_touch, place});
    app_point(app, (Pointer){POINTER_UP, 9, is_touch, place});
}

void monkey_do_anything(Tab *tab, Random *random) {
    App *app = tab->app;
    const char *key = ANY(random, keys);
    int choice = random_int(random, 0, 99);
    if (choice < 35) key_tap(app, key, key);
    else if (choice < 43) monkey_click(tab, random, choice % 2);
    else if (choice < 45) app_open(app, ANY(random, addresses));
    else if (choice < 48) app_resize(app, ANY(random, displays));
    else if (choice < 50) app_blur(app);
    else if (choice < 52) app_focus(app);
    else if (choice < 57) app_render(app);
    else if (choice < 70) tab_serve(tab);
    else app_update(app, random_int(random, 0, 200));
}

static void press_chord(App *app, Random *random, unsigned modifiers) {
    static const char *const named[] = {"Tab",     "Delete",    "Space",  "ArrowLeft", "ArrowRight",
                                        "ArrowUp", "ArrowDown", "PageUp", "Shift"};
    char sign[] = {(char)random_int(random, '+', 'z'), '\0'};
    const char *name = random_percent(random, 70) ? sign : ANY(random, named);
    int luck = random_int(random, 0, 9);
    app_key(app, (Key){name, name, true, luck == 0, modifiers});
    if (luck > 2) app_key(app, (Key){name, name, false, false, modifiers});
}

// Most go all the way from a press to a release, as a stroke in the studio must.
static void drag(App *app, Random *random, Pointer pointer) {
    for (int step = 0; step < 4; step++) {
        pointer.phase = step == 0 ? POINTER_DOWN : step < 3 ? POINTER_MOVE : POINTER_UP;
        if (random_percent(random, 5)) pointer.phase = (PointerPhase)random_int(random, 0, 3);
        app_point(app, pointer);
        pointer.place.x += random_int(random, -40, 40);
        pointer.place.y += random_int(random, -40, 40);
    }
}

void monkey_flail(Tab *tab, Random *random) {
    static float samples[512];
    App *app = tab->app;
    uint32_t luck = random_next(random);
    unsigned modifiers = luck & luck >> 3 & 7;
    ivec2s place = iv2((int)(luck >> 6 & 511) - 10, (int)(luck >> 15 & 511) * 3 / 4 - 10);
    vec2s push = v2((float)place.x / 250 - 1, (float)place.y / 190 - 1);
    int choice = random_int(random, 0, 99);
    if (tab->question.size || choice < 1) {
        buffer_clear(&tab->question);
        app_answer(app, ANY(random, texts), (Answering)(luck % 3));
    } else if (choice < 30) press_chord(app, random, modifiers);
    else if (choice < 55)
        drag(app, random,
             (Pointer){0, (int)(luck >> 30), choice % 2, place,
                       (PointerButton)(choice % 8 < 3 ? choice % 8 : 0), modifiers});
    else if (choice < 85) monkey_click(tab, random, choice % 2);
    else if (choice < 90) app_wheel(app, (Wheel){place, glms_vec2_scale(push, 500), modifiers});
    else if (choice < 93) app_gamepad(app, (Gamepad){luck & luck >> 16 & luck >> 7, push});
    else if (choice < 95) app_gamepad(app, (Gamepad){});
    else if (choice < 96)
        app_paste(app, tab->clipboard.size && luck % 2 ? tab->clipboard.bytes : ANY(random, texts));
    else app_mix(app, samples, COUNT(samples), 48000);
}

void monkey_drop(Tab *tab, Random *random) {
    Buffer file = {};
    const char *path = ANY(random, files);
    bool is_download = tab->download.size && random_percent(random, 25);
    if (is_download) buffer_add(&file, tab->download.bytes, tab->download.size);
    else assert_true(file_read(path, &file, &(Error){}));
    const char *name = is_download ? tab->download_name.bytes : path_name(path);
    int harm = random_int(random, 0, 9);
    size_t place = random_next(random) % file.size;
    if (harm == 0) file.size = place;
    else if (harm == 1) file.bytes[place] ^= 1;
    else if (harm < 5) name = ANY(random, wrong_names);
    if (app_wants_file(tab->app, name, file.size))
        app_add_file(tab->app, name, file.bytes, file.size);
    app_open_files(tab->app, "");
    buffer_free(&file);
}

void check_focus_is_on_the_screen(const Tab *tab) {
    if (app_shows_studio(tab->app)) check_int(tab->app->widgets.count, 0);
    else if (!app_game(tab->app) || app_has_menu(tab->app))
        assert_string_not_equal(tab_focus(tab), "");
}
