// The part of the window that shows the map, and the minimap. Both keep their picture, and redraw
// only what an edit or a scroll has changed.
#pragma once

#include "studio/document.h"
#include "studio/scene.h"

typedef struct {
    Canvas canvas;
    ivec2s corner; // of the canvas, in the map's pixels times the zoom
    double zoom;
} Painting;

typedef struct {
    Rect area;     // on the screen
    ivec2s scroll; // its top left, in the map's pixels times the zoom
    int level;     // of zoom: 0 is life size, and two more is double
    // The rest is private.
    Painting picture, minimap;
    const Layer *lit;
    uint32_t now;
    bool moves;
} View;

void view_free(View *view);

double view_zoom(const View *view);
// Between the screen and the map's pixels.
Point view_to_map(const View *view, ivec2s place);
ivec2s view_to_screen(const View *view, Point pixel);
Rect view_on_screen(const View *view, Rect pixels);
Rect view_seen(const View *view);

// These keep some of the map in sight.
void view_pan(View *view, const Document *document, ivec2s by);
void view_centre(View *view, const Document *document, Point pixel);
// What is under `place` stays there.
void view_zoom_to(View *view, const Document *document, int level, ivec2s place);
void view_fit(View *view, const Document *document);
// Shows no more of what is beyond the map than it must.
void view_hug(View *view, const Document *document);
// To another part of the screen, round the same middle. The document may be nullptr.
void view_move_to(View *view, const Document *document, Rect area);

// Whether the picture has something in it that should have moved by now.
bool view_is_due(const View *view, uint32_t now);

// Brings both pictures up to date. The scene's zoom and `moves` are not used. The minimap fits in
// `room`.
void view_refresh(View *view, Document *document, Scene scene, ivec2s room);

// The pixels that a minimap in that much room covers, at the zoom that it has.
Rect view_minimap_bounds(const Document *document, ivec2s room, double *zoom);
