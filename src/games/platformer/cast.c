// Makes actors of a level's objects.
#include "games/platformer/stage.h"

#include "map/fields.h"

// Lengths are for cells of ART_CELL.
static const struct Role {
    const char *type;
    ivec2s size;
    int lift;     // of its box, above where it stands
    bool is_area; // it is as large as its object, unless that is a point
    bool walks;
    double speed; // in cells a second, if it can move
} roles[ACTOR_KINDS] = {
    [ACTOR_GOAL] = {"goal", {{16, 32}}, .is_area = true},
    [ACTOR_HAZARD] = {"hazard", {{16, 32}}, .is_area = true},
    [ACTOR_CHECKPOINT] = {"checkpoint", {{16, 48}}, .is_area = true},
    [ACTOR_SIGN] = {"sign", {{64, 48}}, .is_area = true},
    [ACTOR_COIN] = {"coin", {{14, 14}}, 1},
    [ACTOR_SPRING] = {"spring", {{12, 8}}},
    [ACTOR_BEETLE] = {"beetle", {{12, 10}}, .walks = true, .speed = 1.875},
    [ACTOR_URCHIN] = {"urchin", {{10, 9}}, .walks = true, .speed = 1.875},
    [ACTOR_BAT] = {"bat", {{12, 9}}, 3, .speed = 2.5},
    [ACTOR_PLATFORM] = {"platform", {{48, 8}}, -8, .speed = 3.75},
    [ACTOR_CRUMBLE] = {"crumble", {{32, 8}}, -8, .speed = 3.75},
};

static Rect standing_on(vec2s feet, ivec2s size) {
    ivec2s corner = nearest_pixel(v2(feet.x - (float)size.x / 2, feet.y - (float)size.y));
    return (Rect){corner.x, corner.y, size.x, size.y};
}

Rect standing_at(const MapObject *object, ivec2s size) {
    return standing_on(v2(box_centre(object->box).x, object->box.max.y), size);
}

Body hero_body_at(const Map *level, const MapObject *object) {
    ivec2s size = stage_of(level)->rules.body;
    Rect place = standing_at(object, size);
    Body body = {v2_from(iv2(place.x, place.y)), size};
    mover_lift_out(&(World){level}, &body);
    return body;
}

// A platform is the top of its rectangle, or hangs by the middle of its top from a point or a line.
static Rect shape_platform(const MapObject *object, Rect box, int cell, Error *error) {
    Rect own = box_pixels(object->box);
    if (!object->point_count && own.width > 1) return (Rect){own.x, own.y, own.width, box.height};
    Range cells = {(double)box.width / cell, 1, 64};
    int width =
        (int)(property_number(object_property(object, "length"), cells, error) * cell + 0.5);
    return (Rect){box.x + (box.width - width) / 2, box.y, width, box.height};
}

static Rect place_actor(ActorKind kind, const MapObject *object, int cell, Error *error) {
    const struct Role *role = &roles[kind];
    Box box = object->box;
    if (role->is_area && !glms_vec2_eqv(box.min, box.max)) return box_pixels(box);
    ivec2s size = iv2(role->size.x * cell / ART_CELL, role->size.y * cell / ART_CELL);
    Rect place = standing_at(object, size);
    if (object->point_count && role->speed > 0) place = standing_on(object_point(object, 0), size);
    place.y -= role->lift * cell / ART_CELL;
    return is_platform(kind) ? shape_platform(object, place, cell, error) : place;
}

static ActorKind kind_of(const MapObject *object) {
    ActorKind kind = 0;
    while (kind < ACTOR_KINDS && !object_is(object, roles[kind].type))
        kind++;
    return kind;
}

bool actor_has_costume(const MapObject *object) {
    ActorKind kind = kind_of(object);
    return kind == ACTOR_CHECKPOINT || (kind < ACTOR_KINDS && !roles[kind].is_area);
}

bool stage_cast(Stage *stage, Map *level, Error *error) {
    Actor *actors =
        arena_new(&level->arena, (size_t)int_min(level->object_count, MAX_ACTORS), sizeof *actors);
    stage->actors = actors;
    for (int i = 0; i < level->object_count && !error->kind; i++) {
        const MapObject *object = &level->objects[i];
        ActorKind kind = kind_of(object);
        if (kind == ACTOR_KINDS) continue;
        if (stage->actor_count == MAX_ACTORS)
            return node_fail(object->node, error, ERROR_LIMIT,
                             "the objects in play are over the limit of %d", MAX_ACTORS);
        Rect box = place_actor(kind, object, level->grid.cell.y, error);
        Actor *actor = &actors[stage->actor_count++];
        *actor = (Actor){kind, box, box, .number = stage->counts[kind]++, .object = object};
        if (roles[kind].speed > 0)
            route_plan(actor, level, stage->rules.rate, roles[kind].speed, roles[kind].walks,
                       error);
    }
    return !error->kind;
}
