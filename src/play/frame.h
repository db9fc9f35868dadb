// What a game's draw() is given, and the usual ways to use it.
#pragma once

#include "map/draw.h"
#include "play/effects.h"
#include "ui/theme.h"

typedef struct {
    const Map *level;
    const void *state, *previous;
    float fraction;      // how far to draw from `previous` towards `state`
    uint32_t now;        // milliseconds, for decoration; it runs on through a pause
    uint32_t paused_for; // milliseconds
    ivec2s view;
    const Sheet *art; // in the order of the game's sheets
    const Theme *theme;
    const Effects *effects;
    void *scratch;
    const void *ghost, *ghost_previous; // the states of a run that is being raced, or nullptr
    bool is_calm;                       // the player has asked for less motion
    bool debugs;                        // boxes and contacts should be drawn too: see debug.h
} Frame;

// Where to draw something that has moved between the last two ticks.
static inline vec2s frame_between(const Frame *frame, vec2s previous, vec2s current) {
    return glms_vec2_lerp(previous, current, frame->fraction);
}

// How a level is drawn in play. `hides` picks the objects that the game draws for itself.
static inline MapLook frame_look(const Frame *frame, bool (*hides)(const MapObject *)) {
    return (MapLook){frame->now, .parallax = true, .is_calm = frame->is_calm,
                     .font = &frame->theme->text, .hides = hides};
}

// As `hides`, for a game that draws them all.
static inline bool every_object(const MapObject *) {
    return true;
}

// Draws the level on its background colour, with a pixel of it as near the middle as its edges
// allow. What is drawn next is in the level's pixels too. Returns the screen's viewport.
Viewport frame_draw_level(const Frame *frame, Canvas *canvas, ivec2s focus,
                          bool (*hides)(const MapObject *));

// Draws a tile object, upright. It is for those that were hidden from the level, as coins may be.
static inline void frame_draw_object(const Frame *frame, Canvas *canvas, const MapObject *object) {
    map_draw_tile(canvas, frame->level, object->tile, object->flips, box_pixels(object->box), WHITE,
                  frame->now);
}

// Draws a sprite of one of the game's sheets, with its middle at a place.
static inline void frame_draw_sprite(const Frame *frame, Canvas *canvas, int sheet, int index,
                                     vec2s centre) {
    const Sprite *sprite = &frame->art[sheet].sprites[index];
    ivec2s at = nearest_pixel(centre);
    canvas_sprite(canvas, sprite, at.x - sprite->image.width / 2, at.y - sprite->image.height / 2);
}
