// Slides the walker from cell to cell, on foot and by boat. Every step can be taken back, so a boat
// that was left somewhere can always be reached again.
#include "games/explore/state.h"

enum { WALKING_SPEED = 5, ROAD_SPEED = 7, SAILING_SPEED = 6 }; // parts of a STRIDE in a tick

int explore_boat_at(const Explore *game, const Island *island, ivec2s cell) {
    for (int i = 0; i < island->counts[ROLE_BOAT]; i++)
        if (iv2_equals(game->boats[i], cell)) return i;
    return NONE;
}

bool explore_can_step(const Explore *game, const Island *island, ivec2s from, ivec2s to) {
    Cell ahead = island_cell(island, to);
    if (cell_blocks(ahead)) return false;
    return ahead.ground != GROUND_WATER || island_cell(island, from).ground == GROUND_WATER ||
           explore_boat_at(game, island, from) != NONE || explore_boat_at(game, island, to) != NONE;
}

vec2s walker_place(const Walker *walker, const Island *island) {
    ivec2s behind = cell_beside(walker->cell, side_turned(walker->facing, 2));
    return glms_vec2_lerp(island_place(island, walker->cell), island_place(island, behind),
                          (float)walker->left / STRIDE);
}

static void emit_at_feet(const Explore *game, const Tick *tick, int kind) {
    vec2s place = walker_place(&game->walker, island_of(tick->level));
    events_add(tick->events, (Event){kind, v2(place.x, place.y + 12), game->walker.steps % 2 * 2});
}

static bool is_open(const Explore *game, const Island *island, Side side) {
    return explore_can_step(game, island, game->walker.cell, cell_beside(game->walker.cell, side));
}

static void set_off(Explore *game, const Tick *tick, Side side) {
    const Island *island = island_of(tick->level);
    Walker *walker = &game->walker;
    ivec2s to = cell_beside(walker->cell, side);
    bool sails_on =
        island_cell(island, to).ground == GROUND_WATER && explore_boat_at(game, island, to) == NONE;
    if (walker->boat == NONE) emit_at_feet(game, tick, EVENT_STEP);
    else emit_at_feet(game, tick, sails_on ? EVENT_ROW : EVENT_LAND);
    if (sails_on) game->boats[walker->boat] = to;
    else walker->boat = NONE;
    walker->cell = to;
    walker->facing = side;
    walker->pushed = 0;
    walker->steps++;
}

static void arrive(Explore *game, const Tick *tick) {
    Walker *walker = &game->walker;
    if (walker->boat != NONE) return;
    walker->boat = explore_boat_at(game, island_of(tick->level), walker->cell);
    if (walker->boat != NONE) emit_at_feet(game, tick, EVENT_BOARD);
}

// The latest direction leads. Where it is shut, another that is held slips along the wall.
static int wanted_side(const Explore *game, const Tick *tick) {
    const Walker *walker = &game->walker;
    Buttons wanted = tick->held | (walker->is_due ? side_buttons[walker->latest] : 0);
    int shut = NONE;
    for (int turn = 0; turn < SIDE_COUNT; turn++) {
        Side side = side_turned(walker->latest, turn);
        if (!(wanted & side_buttons[side]) || (turn == 2 && shut == (int)walker->latest)) continue;
        if (is_open(game, island_of(tick->level), side)) return (int)side;
        if (shut == NONE) shut = (int)side;
    }
    return shut;
}

static const Thing *push(Explore *game, const Tick *tick, Side side) {
    Walker *walker = &game->walker;
    if (side != walker->facing) walker->pushed = 0;
    walker->facing = side;
    if (walker->pushed++) return nullptr;
    const Thing *thing = island_thing_at(island_of(tick->level), cell_beside(walker->cell, side));
    if (!thing) emit_at_feet(game, tick, EVENT_BUMP);
    return thing;
}

// A press is remembered until the step ends, but one that turns back acts at once.
static void heed_presses(Explore *game, const Tick *tick) {
    Walker *walker = &game->walker;
    Side heading = walker->facing; // which leads, of two that are pressed together
    for (int turn = 1; turn <= SIDE_COUNT; turn++) {
        Side side = side_turned(heading, turn);
        if (!(tick->pressed & side_buttons[side])) continue;
        walker->latest = side;
        walker->is_due = true;
        if (!walker->left || side != side_turned(walker->facing, 2) ||
            !is_open(game, island_of(tick->level), side))
            continue;
        set_off(game, tick, side);
        walker->left = STRIDE - walker->left;
        walker->is_due = false;
    }
}

static int speed_of(const Walker *walker, const Island *island) {
    if (walker->boat != NONE) return SAILING_SPEED;
    return island_cell(island, walker->cell).ground == GROUND_ROAD ? ROAD_SPEED : WALKING_SPEED;
}

const Thing *explore_walk(Explore *game, const Tick *tick) {
    const Island *island = island_of(tick->level);
    Walker *walker = &game->walker;
    heed_presses(game, tick);
    int spare = speed_of(walker, island) - walker->left;
    walker->left = int_max(-spare, 0);
    if (walker->left) return nullptr;

    arrive(game, tick);
    int side = wanted_side(game, tick);
    walker->is_due = false;
    if (side == NONE) walker->pushed = 0;
    else if (!is_open(game, island, (Side)side)) return push(game, tick, (Side)side);
    else {
        set_off(game, tick, (Side)side);
        walker->left = STRIDE - spare;
    }
    return nullptr;
}
