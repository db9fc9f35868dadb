// A monkey edits maps of every kind. BALDOSA_SEEDS gives it that many more rounds.
#include "base/containers.h"
#include "base/string.h"
#include "support/check.h"
#include "support/editing.h"
#include "support/maps.h"

#include <stdio.h>
#include <string.h>

enum { GESTURES = PLAIN_OR_SANITIZED(400, 90), MOST_CELLS = 200000 };

typedef struct {
    uint32_t hash; // of the file, or zero if it was not seen
    Step step;     // that led to it
} Record;

typedef struct {
    Tab tab;
    Studio *studio;
    Random random;
    uint32_t seed, changes;
    int gesture;
    Record *history;
} Monkey;

#define insist(monkey, truth) \
    if (!(truth)) fail_msg("seed %u, gesture %d: not %s", (monkey)->seed, (monkey)->gesture, #truth)

static int roll(Monkey *monkey, int count) {
    return random_int(&monkey->random, 0, count - 1);
}

static void check_reopening(Monkey *monkey) {
    const Map *map = studio_map(monkey->studio);
    Map copy;
    Error error = {};
    if (!session_copy_map(monkey->studio, &copy, &error) || !map_dress(&copy, &error))
        fail_msg("seed %u, gesture %d: %s", monkey->seed, monkey->gesture, error.message);
    insist(monkey, copy.layer_count == map->layer_count && copy.kind_count == map->kind_count);
    insist(monkey, copy.object_count == map->object_count);
    for (int i = 0; i < map->object_count; i++)
        insist(monkey, glms_vec2_eqv(copy.objects[i].box.max, map->objects[i].box.max));
    for (Tile id = 1; id < map->kind_count; id++)
        insist(monkey, !map->kinds[id] || (!map->kinds[id]->terrain == !copy.kinds[id]->terrain &&
                                           map->kinds[id]->traits == copy.kinds[id]->traits));
    for (int i = 0; i < map->layer_count; i++) {
        Rect area = map->layers[i].cells.area;
        for (int y = area.y; y < area.y + area.height; y++)
            for (int x = area.x; x < area.x + area.width; x++)
                insist(monkey, cells_get(&copy.layers[i].cells, x, y) ==
                                   *cells_at(&map->layers[i].cells, x, y));
    }
    map_free(&copy);
}

// Whenever the history comes to a step that it has been at, the file must be as it was then.
static void check_history(Monkey *monkey) {
    const Document *document = &monkey->studio->document;
    if (monkey->studio->stroke.is_held || monkey->changes == document->changes) return;
    monkey->changes = document->changes;
    for (int i = 0; i < arrlen(document->steps); i++) {
        Step step = document->steps[i];
        const Step *known =
            i + 1 < arrlen(monkey->history) ? &monkey->history[i + 1].step : nullptr;
        if (known && known->tiles == step.tiles && known->nodes == step.nodes) continue;
        arrsetlen(monkey->history, (size_t)i + 1);
        arrput(monkey->history, ((Record){0, step}));
    }
    Record *now = &monkey->history[document->done];
    uint32_t hash = edit_hash(&monkey->tab);
    if (!now->hash) check_reopening(monkey);
    insist(monkey, !now->hash || now->hash == hash);
    now->hash = hash;
}

static bool are_alike(const Painting *a, const Painting *b) {
    const Image *image = &a->canvas.image;
    return image->width == b->canvas.image.width && image->height == b->canvas.image.height &&
           memcmp(image->pixels, b->canvas.image.pixels,
                  (size_t)(image->width * image->height) * sizeof(Colour)) == 0;
}

static void check_pictures(Monkey *monkey) {
    Studio *studio = monkey->studio;
    app_render(monkey->tab.app);
    View fresh = {studio->view.area, studio->view.scroll, studio->view.level};
    view_refresh(&fresh, &studio->document, studio_scene(studio), minimap_room(studio));
    insist(monkey, are_alike(&fresh.picture, &studio->view.picture));
    insist(monkey, are_alike(&fresh.minimap, &studio->view.minimap));
    view_free(&fresh);
}

static ivec2s place_in(Monkey *monkey, Rect rect) {
    int x = rect.x + roll(monkey, rect.width);
    return iv2(x, rect.y + roll(monkey, rect.height));
}

static ivec2s place_on_map(Monkey *monkey) {
    const Map *map = studio_map(monkey->studio);
    Rect view = monkey->studio->view.area;
    ivec2s place = studio_locate(&monkey->tab, place_in(monkey, map->area));
    if (map->object_count && !roll(monkey, 3)) {
        vec2s corner = map->objects[roll(monkey, map->object_count)].box.max;
        place = view_to_screen(&monkey->studio->view, (Point){corner.x, corner.y});
    }
    return rect_contains(view, place) && roll(monkey, 8) ? place : place_in(monkey, view);
}

static void point(Monkey *monkey, Pointer pointer, PointerPhase phase, ivec2s place) {
    pointer.phase = phase;
    pointer.place = place;
    app_point(monkey->tab.app, pointer);
    tab_serve(&monkey->tab);
    check_history(monkey);
}

// Leaving the map would end its history.
static bool leaves(const char *name) {
    return string_is(name, "All games") || string_is(name, "Your maps");
}

static void type_something(Monkey *monkey) {
    static const char *const texts[] = {
        "",     "1",  "7",  "24",    "-3",      "+.5",   "007",      " 2.",     "1e9",   "nan",
        "true", "é☃", "\n", "<&\">", "#80ff00", "Earth", "autotile", "minimap", "blend", "cycle"};
    if (monkey->tab.question.size) studio_type(&monkey->tab, texts[roll(monkey, COUNT(texts))]);
}

// The first controls are the bars', which the keys reach too.
static void press_control(Monkey *monkey) {
    const Gui *gui = &monkey->studio->gui;
    app_status(monkey->tab.app);
    int count = (int)arrlen(gui->controls) - gui->first_live;
    int from_end = roll(monkey, roll(monkey, 3) ? int_min(count, 30) : count);
    Control control = gui->controls[arrlen(gui->controls) - 1 - from_end];
    ivec2s place = place_in(monkey, control.showing);
    if (leaves(gui_control_at(gui, place)->name)) return;
    Pointer pointer = {.id = 1, .is_touch = !roll(monkey, 5)};
    point(monkey, pointer, POINTER_DOWN, place);
    if (control.drag && roll(monkey, 2)) place = place_in(monkey, control.showing);
    point(monkey, pointer, POINTER_MOVE, place);
    point(monkey, pointer, POINTER_UP, place);
}

static void give_order(Monkey *monkey) {
    int count = 0;
    while (studio_orders[count].name)
        count++;
    const Order *order = &studio_orders[roll(monkey, roll(monkey, 2) ? count : 30)];
    char chord[32];
    if (order->keys) {
        snprintf(chord, sizeof chord, "%.*s", (int)strcspn(order->keys, " "), order->keys);
        studio_chord(&monkey->tab, chord);
    } else if (!leaves(order->name) && studio_find(&monkey->tab, order->name))
        studio_press(&monkey->tab, order->name);
}

static void press_other_key(Monkey *monkey) {
    static const char *const keys[] = {"Escape",    "Ctrl+Z",    "Ctrl+Z", "Ctrl+Y",
                                       "ArrowLeft", "ArrowDown", "0",      "B"};
    studio_chord(&monkey->tab, keys[roll(monkey, COUNT(keys))]);
}

static void press_by_keyboard(Monkey *monkey) {
    for (int i = roll(monkey, 40); i >= 0; i--)
        studio_chord(&monkey->tab, "Shift+Tab");
    const Control *control = gui_focused(&monkey->studio->gui);
    studio_chord(&monkey->tab, control && !leaves(control->name) ? "Enter" : "Escape");
}

static void turn_wheel(Monkey *monkey) {
    Rect window = {0, 0, monkey->studio->gui.size.x, monkey->studio->gui.size.y};
    Wheel wheel = {place_in(monkey, window)};
    wheel.turn = v2_from(place_in(monkey, (Rect){-60, -60, 121, 121}));
    wheel.modifiers = (unsigned)roll(monkey, 2) * MODIFIER_COMMAND;
    app_wheel(monkey->tab.app, wheel);
}

static void pinch(Monkey *monkey) {
    for (int i = 0; i < 6; i++) {
        const PointerPhase phases[] = {POINTER_DOWN, POINTER_MOVE, POINTER_UP};
        point(monkey, (Pointer){.id = 5 + i % 2, .is_touch = true}, phases[i / 2],
              place_on_map(monkey));
    }
}

static void draw_stroke(Monkey *monkey) {
    Pointer pointer = {.id = 1, .is_touch = !roll(monkey, 6)};
    if (!roll(monkey, 10)) pointer.button = (PointerButton)roll(monkey, 3);
    if (!roll(monkey, 6)) pointer.modifiers = (unsigned)roll(monkey, 8);
    ivec2s place = place_on_map(monkey);
    point(monkey, pointer, POINTER_DOWN, place);
    int done = monkey->studio->document.done;
    for (int moves = roll(monkey, 3); moves > 0; moves--) {
        point(monkey, pointer, POINTER_MOVE, place = place_on_map(monkey));
        if (!roll(monkey, 4)) check_pictures(monkey);
    }
    bool is_interrupted = !roll(monkey, 10);
    if (is_interrupted) (roll(monkey, 2) ? give_order : press_by_keyboard)(monkey);
    type_something(monkey);
    point(monkey, pointer, roll(monkey, 20) ? POINTER_UP : POINTER_CANCEL, place);
    insist(monkey, is_interrupted || monkey->studio->document.done <= done + 1);
}

static void drop_any_picture(Monkey *monkey) {
    int height = 1 + roll(monkey, 20);
    Image image = image_new(roll(monkey, 2) ? 5 * height : 1 + roll(monkey, 70), height);
    for (int i = 0; i < image.width * image.height; i++)
        image.pixels[i] = random_next(&monkey->random) | RGB(0);
    drop_picture(&monkey->tab, "mine.png", &image);
    image_free(&image);
}

static void let_time_pass(Monkey *monkey) {
    tab_wait(&monkey->tab, 1 + roll(monkey, 12));
}

static void make_gesture(Monkey *monkey) {
    static const struct {
        int share;
        void (*make)(Monkey *);
    } gestures[] = {{30, draw_stroke},     {25, press_control}, {22, give_order},
                    {8, press_other_key},  {5, turn_wheel},     {2, pinch},
                    {1, drop_any_picture}, {6, let_time_pass},  {1, press_by_keyboard}};
    Tab *tab = &monkey->tab;
    int index = 0;
    for (int left = roll(monkey, 100); left >= gestures[index].share; index++)
        left -= gestures[index].share;
    if (!monkey->studio->dialog.compose) gestures[index].make(monkey);
    else if (roll(monkey, 3)) press_control(monkey);
    else studio_chord(tab, monkey->studio->dialog.accept.run ? "Enter" : "Escape");
    type_something(monkey);
    // Downloads and Check have tests of their own, and are slow.
    if (!app_shows_studio(tab->app) || monkey->studio->check.solver ||
        strstr(monkey->studio->dialog.title, "Download"))
        studio_chord(tab, "Escape");
    insist(monkey, app_shows_studio(tab->app) && monkey->studio->is_editing);
    check_history(monkey);
}

static void walk_history(Monkey *monkey, const char *chord, bool (*can)(const Document *)) {
    while (can(&monkey->studio->document)) {
        studio_chord(&monkey->tab, chord);
        check_history(monkey);
        if (!roll(monkey, 6)) check_pictures(monkey);
    }
}

static void let_loose(Tab tab, uint32_t seed) {
    Monkey monkey = {tab, studio_of(&tab), random_from_seed(seed), seed};
    arrput(monkey.history, ((Record){edit_hash(&tab)}));
    for (; monkey.gesture < GESTURES; monkey.gesture++) {
        make_gesture(&monkey);
        if (!roll(&monkey, 3)) check_pictures(&monkey);
        Rect area = document_area(&monkey.studio->document);
        if (area.width * area.height > MOST_CELLS) break;
    }
    studio_chord(&monkey.tab, "Escape");
    walk_history(&monkey, "Ctrl+Z", document_can_undo);
    insist(&monkey, edit_hash(&monkey.tab) == monkey.history[0].hash);
    walk_history(&monkey, "Ctrl+Y", document_can_redo);
    arrfree(monkey.history);
    edit_end(&monkey.tab);
}

static uint32_t rounds() {
    const char *more = getenv("BALDOSA_SEEDS");
    return more ? (uint32_t)strtoul(more, nullptr, 10) : 1;
}

TEST(any_edits_of_a_starter_undo_redo_reopen_and_are_drawn_as_if_afresh) {
    static const char *const starters[][2] = {{"Platformer", "Hills"},
                                              {"Mushroom Forest", "Wood"},
                                              {"Breakout", "Wall"},
                                              {"Explore", "Island"}};
    for (uint32_t seed = 0; seed < rounds() * COUNT(starters); seed++) {
        const char *const *starter = starters[seed % COUNT(starters)];
        let_loose(edit_starter(starter[0], starter[1]), seed);
    }
}

TEST(so_do_those_of_a_map_of_any_kind) {
    static const char busy[] =
        "<layer name='Low'><properties><property name='autotile' value='Earth'/></properties>@"
        "</layer><group name='Outer' offsetx='5'><group name='Inner' offsety='-9' opacity='0.6'>"
        "<layer name='High' offsetx='2.5'>@</layer></group><objectgroup name='Things'>"
        "<object template='box.tx' x='40' y='40'/><object gid='49' x='90' y='70' rotation='30'/>"
        "<object x='20' y='90'><polygon points='0,0 30,5 9,40'/></object>"
        "<object x='99' y='20' width='60' height='20'><text>Hello</text></object>"
        "</objectgroup></group><imagelayer name='Sheet'><image source='tiles.png'/></imagelayer>";
    static const Sample samples[] = {{AS_ISOMETRIC, busy},
                                     {AS_STAGGERED, busy},
                                     {AS_HEXAGONAL, busy, true},
                                     {SQUARES "renderorder='left-up'", busy, true},
                                     {SQUARES "infinite='1'", busy},
                                     {AS_ISOMETRIC "infinite='1'", nullptr, true},
                                     {SQUARES, ""}};
    for (uint32_t seed = 0; seed < rounds() * COUNT(samples); seed++)
        let_loose(edit_sample(samples[seed % COUNT(samples)]), 100000 + seed);
}

TEST(so_do_those_on_a_phone) {
    for (uint32_t seed = 0; seed < rounds() * 2; seed++) {
        Tab tab = edit_starter("Platformer", "Hills");
        app_resize(tab.app, (Display){seed % 2 ? iv2(180, 320) : iv2(422, 195), 0.5F});
        app_render(tab.app);
        let_loose(tab, 200000 + seed);
    }
}

RUN_TESTS(CASE(so_do_those_on_a_phone),
          CASE(any_edits_of_a_starter_undo_redo_reopen_and_are_drawn_as_if_afresh),
          CASE(so_do_those_of_a_map_of_any_kind))
