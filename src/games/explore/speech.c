// What things say. Whoever has no words of their own gives a hint, worked out from the map.
#include "games/explore/state.h"

#include "base/hash.h"
#include "base/memory.h"
#include "map/fields.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

static void say(Speech *speech, const char *words) {
    size_t length = strlen(speech->words);
    snprintf(speech->words + length, sizeof speech->words - length, "%s", words);
}

// Such as "the Compass, the Key and the Map".
static void say_finds_left(Speech *speech, const Explore *game, const Island *island) {
    int left = explore_finds_left(game, island);
    for (int i = 0; left; i++) {
        if (explore_has_emptied(game, &island->finds[i])) continue;
        say(speech, "the ");
        say(speech, thing_name(&island->finds[i]));
        if (--left) say(speech, left > 1 ? ", " : " and ");
    }
    say(speech, ".");
}

static const Thing *nearest_goal(const Explore *game, const Island *island, ivec2s from) {
    const Thing *nearest = &island->treasure;
    int least = INT32_MAX;
    for (const Thing *find = island->finds; find < island->finds + island->counts[ROLE_FIND];
         find++) {
        int distance = cells_apart_squared(find->cell, from);
        if (explore_has_emptied(game, find) || distance >= least) continue;
        least = distance;
        nearest = find;
    }
    return nearest;
}

static void say_way(Speech *speech, ivec2s from, ivec2s to) {
    static const char *const points[3][3] = {{"north-west", "north", "north-east"},
                                             {"west", "", "east"},
                                             {"south-west", "south", "south-east"}};
    float length = sqrtf((float)cells_apart_squared(from, to));
    float least = length * 0.3827F; // the sine of 22.5 degrees
    vec2s way = v2_from(iv2(to.x - from.x, to.y - from.y));
    int paces = (int)(length + 0.5F);
    char words[64];
    snprintf(
        words, sizeof words, " %d pace%s %s of here", paces, paces == 1 ? "" : "s",
        points[1 + (way.y > least) - (way.y < -least)][1 + (way.x > least) - (way.x < -least)]);
    say(speech, words);
}

static void say_surroundings(Speech *speech, const Map *level, ivec2s cell) {
    const Island *island = island_of(level);
    const TileKind *kind =
        map_kind(level, cells_get(&level->layers[island->base].cells, cell.x, cell.y));
    const char *terrain = kind ? property_text(property_given(kind->node, "name")) : nullptr;
    if (island_cell(island, cell).roof) say(speech, ", indoors");
    else if (terrain) {
        say(speech, ", out on the ");
        char *initial = speech->words + strlen(speech->words);
        say(speech, terrain);
        *initial = (char)tolower((unsigned char)*initial);
    }
}

static void say_boat(Speech *speech, const Explore *game, const Island *island) {
    ivec2s here = speech->speaker->cell;
    const ivec2s *nearest = game->boats;
    for (int i = 1; i < island->counts[ROLE_BOAT]; i++)
        if (cells_apart_squared(game->boats[i], here) < cells_apart_squared(*nearest, here))
            nearest = &game->boats[i];
    say(speech, " You will need a boat.");
    if (!island->counts[ROLE_BOAT]) return;
    say(speech, " There is one");
    say_way(speech, here, *nearest);
    say(speech, ".");
}

static void say_hint(Speech *speech, const Explore *game, const Map *level) {
    static const char *const openings[][2] = {
        {"Looking for the ", "? It lies"},           {"They say that the ", " is"},
        {"Keep it under your hat, but the ", " is"}, {"A gull told me that the ", " lies"},
        {"My gran always swore that the ", " was"},  {"This way to the ", ":"}, // for signs
    };
    const Island *island = island_of(level);
    ivec2s here = speech->speaker->cell;
    const Thing *goal = nearest_goal(game, island, here);
    uint32_t last = COUNT(openings) - 1;
    uint32_t choice = speech->speaker->role == ROLE_SIGN ? last : hash_place(here.x, here.y) % last;
    say(speech, openings[choice][0]);
    say(speech, thing_name(goal));
    say(speech, openings[choice][1]);
    say_way(speech, here, goal->cell);
    say_surroundings(speech, level, goal->cell);
    say(speech, ".");
    if (game->walker.boat == NONE && !island_can_walk(island, game->walker.cell, goal))
        say_boat(speech, game, island);
}

// Words that are `about` a find go stale once it has been taken.
static bool is_stale(const Explore *game, const Island *island, const Thing *thing) {
    const char *about = thing_text(thing, "about", nullptr);
    for (int i = 0; about && i < island->counts[ROLE_FIND]; i++)
        if (strcasecmp(thing_name(&island->finds[i]), about) == 0 &&
            !explore_has_emptied(game, &island->finds[i]))
            return false;
    return about;
}

static void say_task(Speech *speech, const Explore *game, const Island *island, const char *lead) {
    say(speech, explore_finds_left(game, island) ? lead : "Now for the treasure");
    say_finds_left(speech, game, island);
}

Speech explore_speech(const Explore *game, const Map *level) {
    const Island *island = island_of(level);
    if (!game->is_listening) return (Speech){};
    const Thing *thing = island_thing_at(island, game->speaker);
    Speech speech = {thing ? thing : &island->start};
    thing = speech.speaker;
    const char *text = is_stale(game, island, thing) ? nullptr : thing_text(thing, "text", nullptr);
    if (explore_has_emptied(game, thing) && !game->was_given) say(&speech, "Nothing is left here.");
    else if (thing->role == ROLE_START && game->spoke_at)
        say_task(&speech, game, island, "To open the treasure I still need ");
    else if (text) say(&speech, text);
    else if (thing->role == ROLE_START)
        say_task(&speech, game, island, "There is treasure here somewhere! To open it I need ");
    else if (thing->role == ROLE_TREASURE) say_task(&speech, game, island, "Locked. It takes ");
    else if (thing->role == ROLE_FIND) say_task(&speech, game, island, "Found! That leaves ");
    else if (thing->role == ROLE_CHEST) say(&speech, "A gold coin!");
    else if (thing->role == ROLE_ANIMAL) say(&speech, "It seems glad of the company.");
    else say_hint(&speech, game, level);
    return speech;
}
