// Where actors go.
#include "games/platformer/stage.h"

#include "map/fields.h"

// In cells.
enum { USUAL_RANGE = 4, LONGEST_RANGE = 32, LONGEST_DROP = 32 };
enum { LONGEST_LEG = 1 << 24 };

static void add_point(Buffer *points, vec2s place) {
    Waypoint point = {place};
    if (points->size) {
        Waypoint last = ((const Waypoint *)(void *)points->bytes)[points->size / sizeof last - 1];
        point.along = last.along + glms_vec2_distance(last.place, place);
    }
    buffer_add(points, &point, sizeof point);
}

static void trace_object(Buffer *points, const MapObject *object) {
    int count = object->point_count + (object->shape == OBJECT_POLYGON);
    for (int i = 0; i < count; i++)
        add_point(points, glms_vec2_sub(object_point(object, i % object->point_count),
                                        object_point(object, 0)));
}

// A walker is a pin under its middle, so that it stands on a slope, with feelers at its front.
// It keeps off blocks that may break, since its route cannot change.
static bool take_step(const World *world, Body *pin, ivec2s size, int side) {
    Body next = *pin;
    ivec2s stopped = mover_move(world, &next, v2((float)side, 1), 0);
    Rect front = rect_move(body_pixels(next), side * size.x / 2, 1);
    int slack = size.x / 2 + 1;
    int ahead =
        world_meets(world, (Rect){front.x, front.y - size.y, 1, size.y - slack + 1}, TRAIT_SOLID);
    int under = world_meets(world, (Rect){front.x, front.y - slack, 1, 2 * slack + 1},
                            TRAITS_BLOCKING | TRAIT_ONE_WAY | TRAIT_HAZARD);
    bool is_safe = under && !(under & (TRAIT_HAZARD | TRAIT_BREAKABLE));
    if (stopped.x || stopped.y <= 0 || ahead || !is_safe) return false;
    *pin = next;
    return true;
}

// Returns how far along the route the walker was put.
static float trace_ground(Buffer *points, const Actor *actor, const Map *level, int range) {
    const World world = {level};
    ivec2s size = iv2(actor->box.width, actor->box.height);
    vec2s put = v2_from(iv2(actor->box.x + size.x / 2, actor->box.y + size.y - 1));
    Body pin = {put, iv2(1, 1)};
    if (world_meets(&world, body_pixels(pin), TRAITS_BLOCKING) & TRAIT_SOLID) return 0;
    while (world_meets(&world, body_pixels(pin), TRAIT_SLOPE) &&
           put.y - pin.position.y < (float)level->grid.cell.y)
        pin.position.y--;
    if (!mover_move(&world, &pin, v2(0, (float)(LONGEST_DROP * level->grid.cell.y)), 0).y) return 0;
    int before = 0;
    while (before < range && take_step(&world, &pin, size, -1))
        before++;
    add_point(points, glms_vec2_sub(pin.position, put));
    int stride = int_max(size.x / 3, 1);
    for (int i = 1; i <= before + range && take_step(&world, &pin, size, 1); i++)
        if (i % stride == 0) add_point(points, glms_vec2_sub(pin.position, put));
    add_point(points, glms_vec2_sub(pin.position, put));
    return (float)before;
}

static void time_route(Route *route, double pixels_a_tick, double put_at, double phase) {
    double length = route->points[route->count - 1].along;
    route->leg = (int)fmax(fmin(length / pixels_a_tick + 0.5, LONGEST_LEG), 1);
    route->period = route->loops ? route->leg : 2 * (route->leg + route->rest);
    // A walker sets off to the left, towards a player who comes from there.
    int lead = (int)fmin(put_at / pixels_a_tick, route->leg);
    route->head_start = route->period - lead + (int)(phase * route->period);
}

bool route_plan(Actor *actor, Map *level, int rate, double speed, bool walks, Error *error) {
    const MapObject *object = actor->object;
    int cell = level->grid.cell.y;
    speed = property_number(object_property(object, "speed"), (Range){speed, 0.1, 20}, error);
    double phase = property_number(object_property(object, "phase"), (Range){0, 0, 1}, error);
    double range = property_number(object_property(object, "range"),
                                   (Range){USUAL_RANGE, 0, LONGEST_RANGE}, error);
    Buffer points = {};
    float put_at = 0;
    if (object->point_count) trace_object(&points, object);
    else if (walks) put_at = trace_ground(&points, actor, level, (int)(range * cell));

    Route *route = &actor->route;
    route->count = (int)(points.size / sizeof(Waypoint));
    route->points = (const void *)arena_take(&level->arena, &points);
    route->loops = object->shape == OBJECT_POLYGON;
    // A platform waits at each end, to be stepped on and off.
    route->rest = route->loops || !is_platform(actor->kind) ? 0 : rate / 2;
    if (route->count) time_route(route, speed * cell / rate, put_at, phase);
    for (int i = 0; i < route->count; i++) {
        ivec2s at = nearest_pixel(route->points[i].place);
        actor->reach = rect_union(actor->reach, rect_move(actor->box, at.x, at.y));
    }
    return !error->kind;
}

int actor_phase(const Actor *actor, uint32_t clock) {
    const Route *route = &actor->route;
    return route->count ? (int)((clock + (uint32_t)route->head_start) % (uint32_t)route->period)
                        : 0;
}

static vec2s place_along(const Route *route, float along) {
    int low = 0;
    int high = route->count - 1;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (route->points[middle].along <= along) low = middle;
        else high = middle;
    }
    Waypoint from = route->points[low];
    Waypoint to = route->points[high];
    if (to.along <= from.along) return from.place;
    return glms_vec2_lerp(from.place, to.place, (along - from.along) / (to.along - from.along));
}

Rect actor_box(const Actor *actor, uint32_t clock) {
    const Route *route = &actor->route;
    if (!route->count) return actor->box;
    int phase = actor_phase(actor, clock);
    int ticks = route->loops ? phase : int_min(phase - route->rest, route->period - phase);
    float part = (float)int_clamp(ticks, 0, route->leg) / (float)route->leg;
    ivec2s at = nearest_pixel(place_along(route, part * route->points[route->count - 1].along));
    return rect_move(actor->box, at.x, at.y);
}
