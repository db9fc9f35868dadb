// What the files that draw the platformer share.
#pragma once

#include "games/platformer/state.h"

enum { SHEET_HERO, SHEET_CLOUDS, SHEET_HILLS, SHEET_FLAG, SHEET_CUB, SHEET_ACTORS, SHEET_LANTERN };
enum { ROW_COIN, ROW_BEETLE, ROW_BAT, ROW_URCHIN, ROW_SPRING, ROW_PLATFORM, ROW_RAIL };

// One frame being drawn. The canvas is in the level's pixels, times the zoom.
typedef struct {
    Canvas *canvas;
    const Frame *frame;
    const Stage *stage;
    const Platformer *game, *before;
    float zoom;
    int cell;  // its height on the screen
    Body body; // the hero's, between the two ticks
} View;

// How many of the screen's pixels a cell is tall.
int platformer_shown_cell(const Map *level);

// Its size, were a cell that many pixels tall.
ivec2s platformer_view(const Map *level, int cell);

// The top left of the view, in the level's pixels.
ivec2s platformer_camera(const Platformer *game, const Map *level);

void platformer_draw(Canvas *canvas, const Frame *frame);
// `scrolled` is how far the view is from the left of the level.
void platformer_draw_backdrop(Canvas *canvas, const Frame *frame, int scrolled);
void platformer_draw_actors(const View *view);
void platformer_draw_hero(const View *view);
// The view is of the ghost's states.
void platformer_draw_ghost(const View *view);
void platformer_draw_debug(const View *view);
// These two are in the screen's pixels.
void platformer_draw_signs(const View *view);
void platformer_draw_hud(const View *view);

static inline ivec2s view_pixel(const View *view, vec2s place) {
    return nearest_pixel(glms_vec2_scale(place, view->zoom));
}

// Stands a sprite on a pixel of the screen, at the size of the level's tiles.
static inline void view_stand(const View *view, const Sprite *sprite, ivec2s feet, Style style) {
    style.width = sprite->image.width * view->cell / ART_CELL;
    style.height = sprite->image.height * view->cell / ART_CELL;
    canvas_styled(view->canvas, sprite, feet.x - style.width / 2, feet.y - style.height, style);
}
