// The display, what signs say, and arrows to what is left.
#include "games/forest/scene.h"

#include "gfx/shapes.h"

enum { PICTURE_HEART, PICTURE_BASKET, PICTURE_MUSHROOM, PICTURE_CLOCK };
enum { PICTURE_WIDTH = 14, BAR_WIDTH = 50, MARGIN = 3, SIGN_HEIGHT = 2 * TEXT_HEIGHT + 10 };

#define READING_DISTANCE 150.0F

static void point_at(const Scene *scene, int spot) {
    Rect seen = scene_below_hud(scene);
    ivec2s place = rect_centre(mushroom_pose(scene->wood, spot).picture);
    if (rect_contains(seen, place)) return;
    // Where the line from the hero leaves the view.
    vec2s from = v2_from(place);
    vec2s way = glms_vec2_sub(v2_from(rect_centre(scene->hero.picture)), from);
    Box inner = rect_box(rect_grow(seen, -ICON_SIZE * 2 / 3));
    Contact contact = {1, {{0, 1}}};
    sweep_point(from, way, inner, &contact);
    Icon arrow = contact.side.x < 0 ? ICON_LEFT : ICON_RIGHT;
    if (contact.side.y) arrow = contact.side.y < 0 ? ICON_UP : ICON_DOWN;
    theme_draw_pointer(scene->frame->theme, scene->canvas, arrow,
                       nearest_pixel(box_clamp(inner, glms_vec2_muladds(way, contact.time, from))));
}

// The woods have a minimap for the rest, so there it points only to the nearest.
void forest_draw_pointers(const Scene *scene) {
    const Wood *wood = scene->wood;
    int nearest = -1;
    float least = FLT_MAX;
    for (int i = 0; i < wood->spot_count; i++) {
        float distance = glms_vec2_distance2(wood->spots[i].place, scene->hero.place);
        if (!is_wanted(scene->forest->mushrooms[i])) continue;
        if (!wood->rules->is_woods) point_at(scene, i);
        else if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    if (nearest >= 0) point_at(scene, nearest);
}

// Returns where the figure beside it starts.
static int draw_picture(const Scene *scene, int picture, int x) {
    canvas_sprite(scene->canvas, &scene->frame->art[SHEET_ICONS].sprites[picture], x, 2);
    return x + PICTURE_WIDTH;
}

static void draw_bar(Canvas *canvas, Rect bar, int value, int most, Colour colour) {
    shape_rounded(canvas, rect_grow(bar, 1), COLOUR_INK);
    canvas_fill(canvas, bar, COLOUR_PANEL);
    bar.width = int_min((value * bar.width + most - 1) / most, bar.width);
    canvas_fill(canvas, bar, colour);
    canvas_fill(canvas, (Rect){bar.x, bar.y, bar.width, 1}, colour_fade(WHITE, 110));
}

static void draw_top(const Scene *scene) {
    Canvas *canvas = scene->canvas;
    const Frame *frame = scene->frame;
    const Forest *forest = scene->forest;
    Pen pen = theme_pen(frame->theme, COLOUR_PAPER, ALIGN_LEFT);
    int middle = frame->view.x / 2;
    int seconds = forest->ticks / FOREST_RATE;
    bool is_draining = forest->health < ((const Forest *)frame->previous)->health;
    canvas_fill(canvas, (Rect){0, 0, frame->view.x, HUD_HEIGHT}, colour_fade(COLOUR_INK, 190));
    Rect bar = {draw_picture(scene, PICTURE_HEART, 4) + 1, 5, BAR_WIDTH, 5};
    draw_bar(canvas, bar, forest_health(forest), FIRST_HEALTH,
             is_draining ? COLOUR_GOLD : COLOUR_RED);
    text_print(canvas, pen, bar.x + BAR_WIDTH + 5, 1, "%d", forest_health(forest));
    text_print(canvas, pen, draw_picture(scene, PICTURE_BASKET, middle - 60), 1, "%d picked",
               forest->picked);
    text_print(canvas, pen, draw_picture(scene, PICTURE_MUSHROOM, middle + 14), 1, "%d left",
               forest->left);
    text_print(canvas, pen, draw_picture(scene, PICTURE_CLOCK, frame->view.x - 46), 1, "%d:%02d",
               seconds / 60, seconds % 60);
}

static void draw_powers(const Scene *scene) {
    const Forest *forest = scene->forest;
    const struct {
        const char *name;
        int mushroom, left, most;
        Colour colour;
    } powers[] = {{"Swift", MUSHROOM_HASTE, forest->haste, HASTE_TICKS, COLOUR_GOLD},
                  {"Unseen", MUSHROOM_VEIL, forest->veil, VEIL_TICKS, RGB(0x99ccff)},
                  {"Poisoned", MUSHROOM_POISON, forest->poison, POISON_TICKS, RGB(0x9bdb55)}};
    int y = HUD_HEIGHT + MARGIN;
    for (int i = 0; i < 3; i++) {
        if (!powers[i].left) continue;
        canvas_sprite(scene->canvas,
                      &scene->frame->art[SHEET_MUSHROOMS].sprites[powers[i].mushroom - 1], 2, y);
        text_draw(scene->canvas,
                  theme_outlined_pen(scene->frame->theme, powers[i].colour, ALIGN_LEFT), 20, y - 2,
                  powers[i].name);
        draw_bar(scene->canvas, (Rect){20, y + 12, 40, 3}, powers[i].left, powers[i].most,
                 powers[i].colour);
        y += 20;
    }
    if (hero_is_in_ferns(forest, scene->wood))
        text_draw(scene->canvas, theme_outlined_pen(scene->frame->theme, RGB(0x8fe6cf), ALIGN_LEFT),
                  4, y - 2, "In the ferns");
}

static void draw_sign(const Scene *scene) {
    const Wood *wood = scene->wood;
    const char *nearest = nullptr;
    float least = READING_DISTANCE;
    for (const Sign *sign = wood->signs; sign < wood->signs + wood->sign_count; sign++) {
        float distance = glms_vec2_distance(sign->place, scene->hero.place);
        if (distance >= least) continue;
        least = distance;
        nearest = sign->text;
    }
    if (nearest)
        banner_draw_note(nearest, scene->frame->view.y - SIGN_HEIGHT - TEXT_HEIGHT, scene->canvas,
                         scene->frame->theme);
}

void forest_draw_hud(const Scene *scene) {
    draw_top(scene);
    if (!scene->wood->rules->is_woods) return;
    draw_powers(scene);
    forest_draw_minimap(scene);
    if (!scene->frame->paused_for) draw_sign(scene);
}
