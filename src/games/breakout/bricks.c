// What bricks do when they are hit, and as time passes.
#include "games/breakout/state.h"

enum { FUSE_TICKS = 6, HEALING_TICKS = 4 * BREAKOUT_RATE, BRICKS_A_COMBO = 3, HIGHEST_CHIME = 14 };

int bricks_combo(const Breakout *game, const Board *board) {
    return int_min(1 + game->streak / BRICKS_A_COMBO, board->rules.top_combo);
}

int bricks_choose(const Breakout *game, uint32_t number) {
    int cell = -1;
    for (uint32_t left = number % (uint32_t)game->bricks_left + 1; left;)
        left -= is_breakable(game->bricks[++cell].kind);
    return cell;
}

// Lists the cells that touch a cell, and returns how many there are.
static int list_neighbours(const Board *board, int cell, int neighbours[8]) {
    int width = board->size.x;
    Rect near = rect_intersect(rect_grow((Rect){cell % width, cell / width, 1, 1}, 1),
                               (Rect){0, 0, width, board->size.y});
    int count = 0;
    for (int y = near.y; y < near.y + near.height; y++)
        for (int x = near.x; x < near.x + near.width; x++)
            if (y * width + x != cell) neighbours[count++] = y * width + x;
    return count;
}

void bricks_blast(Breakout *game, const Tick *tick, int cell) {
    const Board *board = board_of(tick->level);
    int neighbours[8];
    for (int i = list_neighbours(board, cell, neighbours) - 1; i >= 0; i--) {
        Brick *brick = &game->bricks[neighbours[i]];
        if (is_breakable(brick->kind) && !brick->fuse) brick->fuse = FUSE_TICKS;
    }
    tick_emit(tick, EVENT_BLAST, box_centre(brick_box(board, cell)));
}

static bool has_room(const Breakout *game, const Board *board, int cell) {
    Box box = box_grow(brick_box(board, cell), board->rules.brick_gap + 1);
    for (int i = 0; i < game->ball_count; i++)
        if (box_overlaps(box, ball_box(&game->balls[i]))) return false;
    return !game->bricks[cell].kind;
}

static void sprout_round(Breakout *game, const Tick *tick, int cell) {
    const Board *board = board_of(tick->level);
    int neighbours[8];
    for (int i = list_neighbours(board, cell, neighbours) - 1; i >= 0; i--) {
        if (!has_room(game, board, neighbours[i])) continue;
        game->bricks[neighbours[i]] = (Brick){BRICK_SPROUT, 1, .hit_at = game->ticks};
        game->bricks_left++;
    }
    tick_emit(tick, EVENT_SPROUT, box_centre(brick_box(board, cell)));
}

void brick_smash(Breakout *game, const Tick *tick, int cell) {
    const Board *board = board_of(tick->level);
    Brick brick = game->bricks[cell];
    vec2s centre = box_centre(brick_box(board, cell));
    game->bricks[cell] = (Brick){.hit_at = game->ticks};
    game->bricks_left -= is_breakable(brick.kind);
    game->score += board->rules.brick_score * bricks_combo(game, board);
    events_add(tick->events, (Event){EVENT_BRICK, centre, int_min(2 * game->streak, HIGHEST_CHIME),
                                     brick.kind == BRICK_SPROUT ? 0 : board->slots[cell].colour});
    game->best_streak = int_max(game->best_streak, ++game->streak);
    if (brick.bonus || game->effects[BONUS_GOLD])
        bonus_drop(game, brick.bonus ? brick.bonus : BONUS_1000, centre);
    if (brick.kind == BRICK_BOMB) bricks_blast(game, tick, cell);
    if (brick.kind == BRICK_SEED) sprout_round(game, tick, cell);
}

bool brick_hit(Breakout *game, const Tick *tick, int cell) {
    const Board *board = board_of(tick->level);
    Brick *brick = &game->bricks[cell];
    bool lasts = brick->hits == 1 || brick->kind != BRICK_HEALING;
    if (lasts) game->drought = 0;
    brick->hit_at = game->ticks;
    if (--brick->hits)
        events_add(tick->events, (Event){EVENT_CRACK, box_centre(brick_box(board, cell)),
                                         .colour = board->slots[cell].colour});
    else brick_smash(game, tick, cell);
    return lasts;
}

void bricks_tick(Breakout *game, const Tick *tick) {
    const Board *board = board_of(tick->level);
    for (int cell = 0, cells = board_cells(board); cell < cells; cell++) {
        Brick *brick = &game->bricks[cell];
        if (brick->fuse && !--brick->fuse) brick_smash(game, tick, cell);
        if (brick->kind != BRICK_HEALING || brick->hits == board->slots[cell].hits ||
            is_recent(game, brick->hit_at, HEALING_TICKS))
            continue;
        brick->hits++;
        brick->hit_at = game->ticks;
        tick_emit(tick, EVENT_HEAL, box_centre(brick_box(board, cell)));
    }
}
