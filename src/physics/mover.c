#include "physics/mover.h"

enum { X, Y };
// The steepest slope that can be walked rises this much for each pixel across.
enum { STEEPEST = 2 };

// Whether some of `pixels`, counted from the cell's corner, are under a slope's surface. Undoing
// the flips on the box keeps collision the same as the picture.
static bool meets_slope(const Map *map, Tile tile, Rect pixels) {
    vec2s cell = v2_from(map->grid.cell);
    Box box = box_at(v2_from(iv2(pixels.x, pixels.y)), v2_from(iv2(pixels.width, pixels.height)));
    box = (Box){glms_vec2_div(box.min, cell), glms_vec2_div(box.max, cell)};
    if (tile & TILE_FLIP_X) box = (Box){v2(1 - box.max.x, box.min.y), v2(1 - box.min.x, box.max.y)};
    if (tile & TILE_FLIP_Y) box = (Box){v2(box.min.x, 1 - box.max.y), v2(box.max.x, 1 - box.min.y)};
    if (tile & TILE_FLIP_DIAGONAL) box = (Box){v2(box.min.y, box.min.x), v2(box.max.y, box.max.x)};
    vec2s slope = map_kind(map, tile)->slope;
    float highest = glm_lerp(slope.x, slope.y, slope.y > slope.x ? box.max.x : box.min.x);
    return highest + box.max.y > 1 + 1e-4F; // beyond what rounding could add to a touch
}

static int traits_in_cell(const Map *map, ivec2s at, Rect pixels, int wanted) {
    ivec2s cell = map->grid.cell;
    Rect within = rect_intersect(rect_move(pixels, -at.x * cell.x, -at.y * cell.y),
                                 (Rect){0, 0, cell.x, cell.y});
    int found = 0;
    for (const Layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        int traits = layer_traits(map, layer, at.x, at.y);
        if (!(traits & wanted)) continue;
        if (!(traits & TRAIT_SLOPE) ||
            meets_slope(map, *cells_at(&layer->cells, at.x, at.y), within))
            found |= traits;
    }
    return found;
}

int mover_meets(const Map *map, Rect pixels, int wanted) {
    ivec2s cell = map->grid.cell;
    int traits = 0;
    for (int y = floor_divide(pixels.y, cell.y); y * cell.y < pixels.y + pixels.height; y++)
        for (int x = floor_divide(pixels.x, cell.x); x * cell.x < pixels.x + pixels.width; x++)
            traits |= traits_in_cell(map, iv2(x, y), pixels, wanted);
    return traits;
}

Rect body_pixels(Body body) {
    int x = (int)floorf(body.position.x);
    int y = (int)floorf(body.position.y);
    return (Rect){x, y, (int)ceilf(body.position.x) + body.size.x - x,
                  (int)ceilf(body.position.y) + body.size.y - y};
}

// What would stop the body if it were `down` pixels lower.
static int obstacles(const Map *map, Body body, int down) {
    Rect pixels = rect_move(body_pixels(body), 0, down);
    return mover_meets(map, pixels, TRAITS_BLOCKING) & TRAITS_BLOCKING;
}

// After a step across, lifts the body over a slope, or keeps it on one that falls away from
// `ground`. Returns false if there is no room for it.
static bool follow_ground(const Map *map, Body *body, int ground) {
    int met = obstacles(map, *body, 0);
    for (int up = 1; met == TRAIT_SLOPE && up <= STEEPEST; up++)
        if (!obstacles(map, *body, -up)) {
            body->position.y -= (float)up;
            return true;
        }
    for (int down = 0; !met && ground && down <= STEEPEST; down++) {
        int below = obstacles(map, *body, down + 1);
        if ((below | ground) & TRAIT_SLOPE && below) body->position.y += (float)down;
        if (below) break;
    }
    return !met;
}

// Goes from one whole pixel to the next, so a stop is always flush.
static int move_along(const Map *map, Body *body, int axis, vec2s motion) {
    float goal = body->position.raw[axis] + motion.raw[axis];
    bool clings = axis == X && map->has_slopes && motion.y >= 0;
    while (body->position.raw[axis] != goal) {
        float from = body->position.raw[axis];
        Body next = *body;
        next.position.raw[axis] =
            goal > from ? glm_min(floorf(from) + 1, goal) : glm_max(ceilf(from) - 1, goal);
        bool fits = axis == X ? follow_ground(map, &next, clings ? obstacles(map, *body, 1) : 0)
                              : !obstacles(map, next, 0);
        if (!fits) return goal > from ? 1 : -1;
        *body = next;
    }
    return 0;
}

ivec2s mover_move(const Map *map, Body *body, vec2s motion) {
    int stopped_x = move_along(map, body, X, motion);
    return iv2(stopped_x, move_along(map, body, Y, motion));
}

bool mover_lift_out(const Map *map, Body *body) {
    bool lifted = false;
    for (; obstacles(map, *body, 0); lifted = true)
        body->position.y = ceilf(body->position.y) - 1;
    return lifted;
}
