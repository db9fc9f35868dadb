// The boxes that the rules see, and the hero's eight contacts.
#include "games/platformer/picture.h"

#include "play/debug.h"

static void draw_cells(const View *view, const World *world) {
    ivec2s cell = world->map->grid.cell;
    Rect cells = rect_grow(rect_cells(body_pixels(view->body), cell), 2);
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            Rect pixels = {x * cell.x, y * cell.y, cell.x, cell.y};
            int traits = world_meets(world, pixels, ~0);
            if (traits & TRAIT_ONE_WAY) pixels.height = 1;
            if (traits)
                debug_box(view->canvas, rect_box(pixels), view->zoom,
                          colour_fade(traits & TRAIT_HAZARD ? DEBUG_HARMFUL : DEBUG_SOLID, 130));
        }
}

static Colour colour_of(ActorKind kind) {
    if (is_platform(kind)) return DEBUG_SOLID;
    return kind == ACTOR_HAZARD || is_creature(kind) ? DEBUG_HARMFUL : DEBUG_WANTED;
}

void platformer_draw_debug(const View *view) {
    const Platformer *game = view->game;
    Platform platforms[MAX_NEAR_PLATFORMS];
    World world = actors_world(game, view->frame->level, platforms);
    draw_cells(view, &world);
    for (int i = 0; i < view->stage->actor_count; i++) {
        const Actor *actor = &view->stage->actors[i];
        if (actor_is_present(actor, game->touched[i]))
            debug_box(view->canvas, rect_box(actor_box(actor, game->clock)), view->zoom,
                      colour_of(actor->kind));
    }
    Body shown = {v2_from(nearest_pixel(view->body.position)), view->body.size};
    debug_box(view->canvas, rect_box(body_pixels(shown)), view->zoom, DEBUG_PLAYER);
    int contacts = world_contacts(&world, game->hero.body);
    for (ContactPoint point = 0; point < CONTACT_COUNT; point++) {
        ivec2s at = view_pixel(view, v2_from(contact_pixel(shown, point)));
        Rect dot = {at.x, at.y, 1, 1};
        bool touches = contacts >> point & 1;
        canvas_fill(view->canvas, rect_grow(dot, 1), touches ? DEBUG_HARMFUL : COLOUR_INK);
        canvas_fill(view->canvas, dot, touches ? DEBUG_WANTED : DEBUG_SOLID);
    }
}
