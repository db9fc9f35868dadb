// The finds, the clock and the speech box.
#include "games/explore/scene.h"

enum { PADDING = 5, SLOT = 26, COIN_SIZE = 9, SLIDE_TICKS = 6 };

// A find that is still to come is dim. Below them are the clock and the chests.
static void draw_tallies(const Scene *scene) {
    Canvas *canvas = scene->canvas;
    const Explore *game = scene->game;
    const Island *island = scene->island;
    int finds = island->counts[ROLE_FIND];
    int chests = island->counts[ROLE_CHEST];
    int line = HUD_MARGIN + (finds ? FIGURE_SIZE : 1);
    Rect panel = {HUD_MARGIN, HUD_MARGIN, int_max(finds, chests < 100 ? 3 : 4) * SLOT + 6,
                  line + TEXT_HEIGHT + 2 - HUD_MARGIN};
    theme_draw_panel(canvas, panel, COLOUR_NIGHT, COLOUR_EDGE);
    for (int i = 0; i < finds; i++) {
        const Thing *find = &island->finds[i];
        scene_draw_portrait(
            scene, find, (Rect){panel.x + i * SLOT, panel.y, FIGURE_SIZE, FIGURE_SIZE},
            explore_has_emptied(game, find) ? WHITE : colour_fade(COLOUR_MUTED, 110));
    }
    Pen pen = {&scene->frame->theme->text, COLOUR_PAPER};
    int seconds = game->ticks / EXPLORE_RATE;
    text_print(canvas, pen, panel.x + PADDING, line, "%d:%02d", seconds / 60, seconds % 60);
    if (!chests) return;
    int coin = panel.x + panel.width - PADDING - COIN_SIZE;
    canvas_sprite(canvas, scene_extra(scene, EXTRA_COIN), coin, line + 2);
    pen.align = ALIGN_RIGHT;
    text_print(canvas, pen, coin - 2, line, "%d/%d", game->chests, chests);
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
    Pen pen = {&scene->frame->theme->text, COLOUR_NIGHT, .wrap = box.width - indent - PADDING};
    box.height = int_max(top + text_measure(pen, speech.words).y + PADDING, indent);
    int hidden = int_max(SLIDE_TICKS - (scene->game->ticks - scene->game->spoke_at), 0);
    box.y = view.y - box.height - HUD_MARGIN;
    if (walker_y > box.y - FIGURE_SIZE / 2) box.y = HUD_MARGIN;
    box.y += hidden * hidden / 2;

    theme_draw_panel(canvas, box, COLOUR_PAPER, RGB(0xecc584));
    scene_draw_portrait(scene, speech.speaker,
                        (Rect){box.x + PADDING, box.y + PADDING, FIGURE_SIZE, FIGURE_SIZE}, WHITE);
    text_draw(canvas, pen, box.x + indent, box.y + top, speech.words);
    pen.colour = COLOUR_AMBER;
    if (heading) text_draw(canvas, pen, box.x + indent, box.y + PADDING - 1, heading);
}

void scene_draw_hud(const Scene *scene, int walker_y) {

    draw_tallies(scene);
    if (scene->game->shows_map) {
        scene_draw_large_map(scene);
        return;
    }
    scene_draw_small_map(scene);
    if (!scene->frame->paused_for) draw_speech(scene, walker_y);
}
