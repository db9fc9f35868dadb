// A layer of objects: tiles, text, and the outlines of shapes.
#include "map/painter.h"

#include "base/string.h"
#include "gfx/shapes.h"
#include "map/fields.h"
#include "map/grid.h"

enum { CURVE_STEPS = 48, MARKER_SIZE = 10 };

static Colour tinted(const Painter *painter, const Node *node, Colour fallback) {
    Error ignored = {}; // a bad colour for a mere outline is no reason to refuse a map
    return colour_fade(field_colour(node, "color", fallback, &ignored),
                       (int)colour_alpha(painter->tint));
}

static void paint_path(const Painter *painter, Affine placing, const Point *points, int count,
                       bool closed) {
    Colour usual = painter->look->outline_colour ? painter->look->outline_colour : RGB(0xa0a0a4);
    const Colour colours[] = {tinted(painter, nullptr, RGB(0)),
                              tinted(painter, painter->layer->node, usual)};
    for (int pass = 0; pass < 2; pass++) {
        Viewport before = canvas_shift(painter->canvas, !pass, !pass); // the shadow comes first
        for (int i = 0; i < count - !closed; i++)
            shape_line(painter->canvas, point_pixel(affine_apply(placing, points[i])),
                       point_pixel(affine_apply(placing, points[(i + 1) % count])), colours[pass]);
        painter->canvas->viewport = before;
    }
}

// A rectangle whose corners are quarters of an ellipse.
static void paint_rounded(const Painter *painter, Affine placing, Point size, Point radius) {
    Point points[CURVE_STEPS];
    for (int i = 0; i < CURVE_STEPS; i++) {
        Point way = affine_turn(affine_at((Point){}), (i + 0.5) * 360 / CURVE_STEPS).across;
        points[i] = (Point){(way.x > 0 ? size.x - radius.x : radius.x) + way.x * radius.x,
                            (way.y > 0 ? size.y - radius.y : radius.y) + way.y * radius.y};
    }
    paint_path(painter, placing, points, CURVE_STEPS, true);
}

void map_outline(const Painter *painter, const MapObject *object, Affine placing) {
    if (object->shape == OBJECT_POLYGON || object->shape == OBJECT_POLYLINE) {
        paint_path(painter, placing, object->points, object->point_count,
                   object->shape == OBJECT_POLYGON);
        return;
    }
    Point size = object->size;
    if (size.x == 0 && size.y == 0) {
        size = (Point){MARKER_SIZE, MARKER_SIZE};
        placing = affine_move(placing, -size.x / 2, -size.y / 2);
    }
    const Point corners[] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    Point radius = {size.x / 2, size.y / 2};
    if (object->shape == OBJECT_CAPSULE) radius.x = radius.y = fmin(radius.x, radius.y);
    if (object->shape == OBJECT_RECTANGLE) paint_path(painter, placing, corners, 4, true);
    else paint_rounded(painter, placing, size, radius);
}

// It is set upright in the engine's own font, at the nearest whole zoom to its size.
static void paint_text(const Painter *painter, const MapObject *object, Affine placing) {
    const Node *node = object->text;
    if (!node->text) return;
    double zoom = painter->look->zoom;
    ivec2s size = point_pixel((Point){object->size.x * zoom, object->size.y * zoom});
    Pen pen = {painter->look->font, tinted(painter, node, RGB(0))};
    double pixel_size = field_number(node, "pixelsize", (Range){16, 1, 1024}, &(Error){});
    pen.zoom = (int)(pixel_size * zoom / text_measure(pen, "x").y + 0.5);
    if (string_is(node_get(node, "halign"), "center")) pen.align = ALIGN_CENTRE;
    if (string_is(node_get(node, "halign"), "right")) pen.align = ALIGN_RIGHT;
    if (string_is(node_get(node, "wrap"), "1")) pen.wrap = int_max(size.x, 0);
    int spare = size.y - text_measure(pen, node->text).y;
    ivec2s at = point_pixel((Point){placing.x, placing.y});
    if (string_is(node_get(node, "valign"), "center")) at.y += spare / 2;
    if (string_is(node_get(node, "valign"), "bottom")) at.y += spare;
    text_draw(painter->canvas, pen, at.x + size.x * (int)pen.align / 2, at.y, node->text);
}

void paint_objects(Painter painter) {
    const Layer *layer = painter.layer;
    const MapLook *look = painter.look;
    Colour tint = painter.tint;
    for (int i = 0; i < layer->object_count; i++) {
        const MapObject *object = layer->objects[i];
        painter.tint = colour_fade(tint, (int)(object->opacity * 255 + 0.5));
        bool shows = object->tile || object->shape == OBJECT_TEXT || look->outlines;
        if (!shows || !object->visible || !painter.tint || (look->hides && look->hides(object)))
            continue;
        Affine placing = grid_place_object(&painter.map->grid, object, painter.view);
        if (object->tile) paint_tile(&painter, object->tile, object->flips, placing, object->size);
        else if (object->shape == OBJECT_TEXT) {
            if (HAS(RICH_MAPS) && look->font) paint_text(&painter, object, placing);
        } else if (look->outlines) look->outlines(&painter, object, placing);
    }
}
