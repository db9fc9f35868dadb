#include "physics/mover.h"

enum { X, Y };
// The steepest slope that can be walked rises this much for each pixel across.
enum { STEEPEST = 2 };

// What the body would be inside if it were `down` pixels lower.
static int obstacles(const World *world, Body body, int down) {
    Rect pixels = rect_move(body_pixels(body), 0, down);
    return world_meets(world, pixels, TRAITS_BLOCKING) & TRAITS_BLOCKING;
}

// What it would stand on there.
static int footing(const World *world, Body body, int down) {
    return world_footing(world, rect_move(body_pixels(body), 0, down));
}

// After a step across, lifts the body over a slope, or keeps it on one that falls away from
// `ground`. Returns false if there is no room for it.
static bool follow_ground(const World *world, Body *body, int ground) {
    int met = obstacles(world, *body, 0);
    for (int up = 1; met == TRAIT_SLOPE && up <= STEEPEST; up++)
        if (!obstacles(world, *body, -up)) {
            body->position.y -= (float)up;
            return true;
        }
    for (int down = 0; !met && ground && down <= STEEPEST; down++) {
        int below = footing(world, *body, down);
        if ((below | ground) & TRAIT_SLOPE && below && !obstacles(world, *body, down))
            body->position.y += (float)down;
        if (below) break;
    }
    return !met;
}

// Whether the body may go to `next`, which is at most a pixel away and which this may adjust.
static bool may_step(const World *world, Body body, Body *next, bool clings) {
    if (next->position.x != body.position.x)
        return follow_ground(world, next, clings ? footing(world, body, 0) : 0);
    bool enters_row_below =
        next->position.y > body.position.y && body.position.y == floorf(body.position.y);
    if (enters_row_below && footing(world, body, 0)) return false;
    return !obstacles(world, *next, 0);
}

// Most moves meet nothing, and then one look at all that they sweep is enough.
static bool is_clear(const World *world, Body from, Body to, bool clings) {
    Rect swept = rect_union(body_pixels(from), body_pixels(to));
    bool falls = to.position.y > from.position.y;
    for (int i = 0; falls && i < world->platform_count; i++)
        if (rect_overlaps(world->platforms[i].place, swept)) return false;
    if (world_meets(world, swept, TRAITS_BLOCKING | (falls ? TRAIT_ONE_WAY : 0))) return false;
    Rect under = {swept.x, swept.y + swept.height, swept.width, STEEPEST + 1};
    return !clings || !world_meets(world, under, TRAIT_SLOPE);
}

// Goes from one whole pixel to the next, so a stop is always flush.
static int move_along(const World *world, Body *body, int axis, vec2s motion) {
    bool clings = axis == X && world->map->has_slopes && motion.y >= 0;
    float goal = body->position.raw[axis] + motion.raw[axis];
    Body next = *body;
    next.position.raw[axis] = goal;
    if (fabsf(motion.raw[axis]) > 1 && is_clear(world, *body, next, clings)) *body = next;
    while (fabsf(goal - body->position.raw[axis]) > 0) { // `!=` would never end for NaN
        float from = body->position.raw[axis];
        next = *body;
        next.position.raw[axis] =
            goal > from ? glm_min(floorf(from) + 1, goal) : glm_max(ceilf(from) - 1, goal);
        if (!may_step(world, *body, &next, clings)) return goal > from ? 1 : -1;
        *body = next;
    }
    return 0;
}

// Never against the way that the body is going.
static bool slip_round_corner(const World *world, Body *body, float heading, int forgiveness) {
    for (int pixels = 1; pixels <= forgiveness; pixels++)
        for (int side = -1; side <= 1; side += 2) {
            float x = body->position.x;
            float slip = (side < 0 ? ceilf(x) : floorf(x)) + (float)(side * pixels) - x;
            Body slipped = *body;
            if (heading * slip < 0 || move_along(world, &slipped, X, v2(slip, -1)) ||
                obstacles(world, slipped, -1))
                continue;
            *body = slipped;
            return true;
        }
    return false;
}

ivec2s mover_move(const World *world, Body *body, vec2s motion, int forgiveness) {
    ivec2s stopped = iv2(move_along(world, body, X, motion), 0);
    float goal = body->position.y + motion.y;
    stopped.y = move_along(world, body, Y, motion);
    if (stopped.y < 0 && slip_round_corner(world, body, motion.x, forgiveness))
        stopped.y = move_along(world, body, Y, v2(0, glm_min(goal - body->position.y, 0)));
    return stopped;
}

// Of the platforms that the body stood on or that have risen into its feet, the highest.
static const Platform *carrier_of(const World *world, Body body) {
    Rect pixels = body_pixels(body);
    float feet = body_point(body, 0, 1).y;
    const Platform *carrier = nullptr;
    for (int i = 0; i < world->platform_count; i++) {
        const Platform *platform = &world->platforms[i];
        Rect before = rect_move(platform->place, -platform->moved.x, -platform->moved.y);
        bool is_over = pixels.x < before.x + before.width && before.x < pixels.x + pixels.width;
        bool scoops = feet < (float)before.y && feet > (float)platform->place.y;
        if (!is_over || (feet != (float)before.y && !scoops)) continue;
        if (!carrier || platform->place.y < carrier->place.y ||
            (platform->place.y == carrier->place.y && !carrier->moved.x))
            carrier = platform;
    }
    return carrier;
}

void mover_ride(const World *world, Body *body) {
    const Platform *carrier = carrier_of(world, *body);
    if (!carrier) return;
    World tiles = {world->map, world->broken};
    float lift = (float)carrier->place.y - body_point(*body, 0, 1).y;
    bool stood = lift == (float)carrier->moved.y;
    // Firm ground under the other foot holds the body where it is.
    int across = stood && !footing(&tiles, *body, 0) ? carrier->moved.x : 0;
    mover_move(&tiles, body, v2((float)across, lift), 0);
}

bool mover_drop(const World *world, Body *body) {
    if (!footing(world, *body, 0) || obstacles(world, *body, 1)) return false;
    body->position.y++;
    return true;
}

bool mover_lift_out(const World *world, Body *body) {
    bool lifted = false;
    for (; obstacles(world, *body, 0); lifted = true)
        body->position.y = ceilf(body->position.y) - 1;
    return lifted;
}
