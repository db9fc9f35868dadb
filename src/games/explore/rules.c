// One tick: the walker moves, meets things, lifts roofs and looks round.
#include "games/explore/state.h"

#include <string.h>

enum { EARSHOT = 2 }; // in cells
enum { FIRST_WORDS_TICKS = 60 };

size_t explore_state_size(const Island *island) {
    const Image *minimap = &island->minimap.image;
    return sizeof(Explore) + (size_t)(minimap->width * minimap->height + 31) / 32 * 4;
}

static void listen_to(Explore *game, ivec2s speaker) {
    game->is_listening = !game->is_won;
    game->speaker = speaker;
    game->spoke_at = game->ticks;
    game->was_given = false;
}

void explore_start(void *state, const Start *start) {
    Explore *game = state;
    const Island *island = island_of(start->level);
    ivec2s cell = island->start.cell;
    for (int i = 0; i < island->counts[ROLE_BOAT]; i++)
        game->boats[i] = island->boats[i].cell;
    game->walker = (Walker){cell, .facing = SIDE_DOWN, .boat = explore_boat_at(game, island, cell)};
    game->rising = (Roof){island_cell(island, cell).roof, LIFT_TICKS};
    listen_to(game, cell);
    explore_look_round(game, island);
}

bool explore_has_emptied(const Explore *game, const Thing *thing) {
    if (thing->role == ROLE_FIND) return game->found >> thing->number & 1;
    if (thing->role == ROLE_CHEST) return bit_is_set(game->opened, thing->number);
    return thing->role == ROLE_TREASURE && game->is_won;
}

const Thing *explore_thing_at_hand(const Explore *game, const Island *island) {
    const Thing *thing = nullptr;
    for (int turn = 0; !thing && turn < SIDE_COUNT; turn++)
        thing = island_thing_at(
            island, cell_beside(game->walker.cell, side_turned(game->walker.facing, turn)));
    return thing;
}

// Returns the event that it makes.
static int take_from(Explore *game, const Island *island, const Thing *thing) {
    if (explore_has_emptied(game, thing)) return EVENT_TALK;
    switch (thing->role) {
    case ROLE_FIND: game->found |= 1U << thing->number; return EVENT_FIND;
    case ROLE_CHEST: game->chests += bit_set(game->opened, thing->number); return EVENT_CHEST;
    case ROLE_TREASURE:
        game->is_won = !explore_finds_left(game, island);
        return game->is_won ? EVENT_WIN : EVENT_LOCKED;
    case ROLE_ANIMAL: return EVENT_PET;
    default: return EVENT_TALK;
    }
}

static void meet(Explore *game, const Tick *tick, const Thing *thing) {
    const Island *island = island_of(tick->level);
    // A second bump must not wipe out the news of the first.
    if (explore_is_hearing(game, thing) && explore_has_emptied(game, thing)) return;
    int kind = take_from(game, island, thing);
    bool has_voice = thing->role >= ROLE_VILLAGER;
    events_add(tick->events, (Event){kind, island_place(island, thing->cell),
                                     has_voice && thing->kind ? thing->kind->id * 5 % 8 : 0});
    listen_to(game, thing->cell);
    game->was_given = kind == EVENT_FIND || kind == EVENT_CHEST;
    for (Side side = 0; !game->walker.left && side < SIDE_COUNT; side++)
        if (iv2_equals(cell_beside(game->walker.cell, side), thing->cell))
            game->walker.facing = side;
}

// The button puts away what was being said, unless someone else is at hand. With neither words nor
// company, the walker recalls what is left to do.
static const Thing *act(Explore *game, const Tick *tick) {
    const Island *island = island_of(tick->level);
    const Thing *thing = explore_thing_at_hand(game, island);
    if (!thing && !game->is_listening) {
        listen_to(game, game->walker.cell);
        tick_emit(tick, EVENT_TALK, walker_place(&game->walker, island));
        return nullptr;
    }
    bool is_heard = thing && explore_is_hearing(game, thing);
    // Many walk up to someone, which has begun the talk, and then press to begin it.
    game->is_listening = is_heard && game->ticks - game->spoke_at < FIRST_WORDS_TICKS;
    return is_heard ? nullptr : thing;
}

static void lift_roofs(Explore *game, const Tick *tick) {
    const Island *island = island_of(tick->level);
    int over = island_cell(island, game->walker.cell).roof;
    if (over != game->rising.number) {
        Roof next = over == game->settling.number ? game->settling : (Roof){over};
        if (game->rising.number || next.lift) game->settling = game->rising;
        game->rising = next;
        if (over) tick_emit(tick, EVENT_ROOF, island_place(island, game->walker.cell));
    }
    game->rising.lift = int_min(game->rising.lift + 1, LIFT_TICKS);
    game->settling.lift = int_max(game->settling.lift - 1, 0);
}

static void fold_map(Explore *game, const Tick *tick) {
    Buttons folds = game->shows_map ? BUTTON_B | BUTTON_A | BUTTONS_DIRECTIONS : BUTTON_B;
    if (!(tick->pressed & folds)) return;
    game->shows_map = !game->shows_map;
    tick_emit(tick, EVENT_MAP, walker_place(&game->walker, island_of(tick->level)));
}

void explore_tick(void *state, const Tick *tick) {
    Explore *game = state;
    const Island *island = island_of(tick->level);
    game->ticks += game->ticks < INT32_MAX;
    bool acts = tick->pressed & BUTTON_A && !game->shows_map;
    fold_map(game, tick);

    ivec2s before = game->walker.cell;
    const Thing *met = explore_walk(game, tick);
    if (!met && acts) met = act(game, tick);
    if (met) meet(game, tick, met);
    lift_roofs(game, tick);
    if (iv2_equals(before, game->walker.cell)) return;
    explore_look_round(game, island);
    if (cells_apart_squared(game->walker.cell, game->speaker) > EARSHOT * (EARSHOT + 1))
        game->is_listening = false;
}
