// The finds, the clock and the speech box.
#include "games/explore/scene.h"

#include "gfx/shapes.h"

#include <stdio.h>

enum { PADDING = 5, SLOT = 24, ICON_ROOM = 13, SLIDE_TICKS = 6 };

// One that is still to come is faint.
static void draw_find(const Scene *scene, const Thing *find, Rect slot) {
    bool is_found = explore_has_emptied(scene->game, find);
    shape_rounded(scene->canvas, slot, is_found ? RGB(0x47b5ae) : OLD_PARCHMENT);
    bool is_own = !find->kind || find->kind->art.area.width == FIGURE_SIZE;
    scene_draw_portrait(scene, find, is_own ? rect_centred(slot, FIGURE_SIZE, FIGURE_SIZE) : slot,
                        is_found ? WHITE : colour_fade(OLD_PARCHMENT, 130));
}

// Beside the finds are the clock and the chests.
static void draw_tallies(const Scene *scene) {
    Canvas *canvas = scene->canvas;
    const Island *island = scene->island;
    int seconds = scene->game->ticks / EXPLORE_RATE;
    int chests = island->counts[ROLE_CHEST];
    char words[48];
    snprintf(words, sizeof words, chests ? "%d:%02d\n%d/%d" : "%d:%02d", seconds / 60, seconds % 60,
             scene->game->chests, chests);
    Pen pen = {&scene->frame->theme->text, SEPIA};
    ivec2s size = text_measure(pen, words);
    int left = HUD_MARGIN + 3 + island->counts[ROLE_FIND] * (SLOT + 1);
    // It widens in steps, so that it does not twitch with each digit.
    Rect panel = {HUD_MARGIN, HUD_MARGIN, left + ICON_ROOM + (size.x / 14 + 1) * 14, SLOT + 4};
    theme_draw_panel(canvas, panel, PARCHMENT, WOOD);
    for (int i = 0; i < island->counts[ROLE_FIND]; i++)
        draw_find(scene, &island->finds[i],
                  (Rect){panel.x + 2 + i * (SLOT + 1), panel.y + 2, SLOT, SLOT});
    int top = panel.y + (panel.height - size.y) / 2;
    text_draw(canvas, pen, left + ICON_ROOM + 1, top, words);
    theme_draw_icon(scene->frame->theme, canvas, ICON_CLOCK,
                    iv2(left + ICON_SIZE / 2, top + TEXT_HEIGHT / 2 + 1), WOOD);
    if (chests)
        canvas_sprite(canvas, scene_extra(scene, EXTRA_COIN), left + 1, top + TEXT_HEIGHT + 2);
}

static const char *heading_of(const Island *island, const Thing *speaker) {
    if (speaker->role == ROLE_START) return island->title;
    return thing_name(speaker);
}

// It slides in at the bottom, or at the top if the walker is down there.
static void draw_speech(const Scene *scene, int walker_y) {
    Speech speech = explore_speech(scene->game, scene->frame->level);
    if (!speech.speaker) return;
    Canvas *canvas = scene->canvas;
    ivec2s view = scene->frame->view;
    const char *heading = heading_of(scene->island, speech.speaker);
    int indent = FIGURE_SIZE + 2 * PADDING;
    int top = PADDING - 1 + (heading ? TEXT_HEIGHT : 0);
    Rect box = {HUD_MARGIN, 0, view.x - 2 * HUD_MARGIN};
    Pen pen = {&scene->frame->theme->text, SEPIA, .wrap = box.width - indent - PADDING};
    box.height = int_max(top + text_measure(pen, speech.words).y + PADDING, indent);
    int hidden = int_max(SLIDE_TICKS - (scene->game->ticks - scene->game->spoke_at), 0);
    box.y = view.y - box.height - HUD_MARGIN;
    if (walker_y > box.y - FIGURE_SIZE / 2) box.y = HUD_MARGIN;
    box.y += hidden * hidden / 2;

    theme_draw_panel(canvas, box, PARCHMENT, WOOD);
    scene_draw_portrait(scene, speech.speaker,
                        (Rect){box.x + PADDING, box.y + PADDING, FIGURE_SIZE, FIGURE_SIZE}, WHITE);
    text_draw(canvas, pen, box.x + indent, box.y + top, speech.words);
    pen.colour = RGB(0x9c2340);
    if (heading) text_draw(canvas, pen, box.x + indent, box.y + PADDING - 1, heading);
}

void scene_draw_hud(const Scene *scene, int walker_y) {
    if (scene->game->shows_map) {
        scene_draw_large_map(scene);
        return;
    }
    draw_tallies(scene);
    scene_draw_small_map(scene);
    if (!scene->frame->paused_for) draw_speech(scene, walker_y);
}
