#include "games/breakout/board.h"

#include "base/string.h"
#include "games/breakout/state.h"
#include "map/fields.h"
#include "play/level.h"

// In the order of BrickKind and of Bonus.
#define BRICK_WORDS "brick healing hidden bomb seed wall steel chaos"
#define BONUS_WORDS                                                                                \
    "none 200 500 1000 2000 5000 10000 wide narrow life ball random joker reset time gold sticky " \
    "fast slow dark ghost magnet jinx floor chaos bomb weak energy gun freeze"

enum { MOST_HITS = 9, LEAST_PACE = 50, MOST_PACE = 200 };
enum { LONGEST_TITLE = 60, LONGEST_AUTHOR = 32, LONGEST_HINT = 90 };

static const BreakoutRules campaign = {
    .field = {{560, 456}},
    .most_cells = {{MOST_COLUMNS, MOST_ROWS}},
    .brick_size = {{40, 20}},
    .paddle_top = 412,
    .paddle_acceleration = 1.25F,
    .paddle_top_speed = 11,
    .first_pace = 120,
    .pace_gain = 70,
    .brick_score = 50,
    .life_score = 1000,
    .top_combo = 5,
    .aims = true,
    .has_rockets = true,
};

static const BreakoutRules classic = {
    .field = {{400, 400}},
    .most_cells = {{10, 12}},
    .first_brick = {{1, 40}},
    .brick_size = {{38.9F, 20}},
    .brick_gap = 1,
    .paddle_top = 364,
    .paddle_acceleration = 1.5F,
    .paddle_top_speed = 7.5F,
    .first_pace = 100,
    .brick_score = 10,
    .top_combo = 1,
};

// A map that is narrower than the field stands in the middle of it.
static bool choose_rules(Board *board, const Map *level, Error *error) {
    bool is_classic = property_choice(map_root(level), "rules", "campaign classic", error) == 1;
    BreakoutRules *rules = &board->rules;
    *rules = is_classic ? classic : campaign;
    Range paces = {rules->first_pace, LEAST_PACE, MOST_PACE};
    rules->first_pace = (int)property_number(property_given(map_root(level), "pace"), paces, error);
    board->size = iv2(level->area.width, level->area.height);
    if (level->infinite || board->size.x > rules->most_cells.x ||
        board->size.y > rules->most_cells.y)
        return node_fail(map_root(level), error, ERROR_LIMIT,
                         "Breakout needs a map that is not infinite, of up to %dx%d cells",
                         rules->most_cells.x, rules->most_cells.y);
    rules->first_brick.x += (float)(rules->most_cells.x - board->size.x) * brick_pitch(board).x / 2;
    return !error->kind;
}

static void read_tile(Slot *slot, const Map *level, Tile tile, Error *error) {
    const TileKind *kind = map_kind(level, tile);
    if (!kind) return;
    if (property_given(kind->node, "bonus")) {
        slot->bonus = (uint8_t)property_choice(kind->node, "bonus", BONUS_WORDS, error);
        return;
    }
    int word = string_find_word(field_class(kind->node, ""), BRICK_WORDS);
    Range hits = {1, 1, MOST_HITS};
    slot->tile = tile;
    slot->colour = kind->colour;
    slot->kind = (uint8_t)(BRICK_PLAIN + int_max(word, 0));
    slot->hits = (uint8_t)property_number(property_given(kind->node, "hits"), hits, error);
}

static bool read_layers(Board *board, const Map *level, Error *error) {
    for (const Layer *layer = level->layers; layer < level->layers + level->layer_count; layer++) {
        if (layer->kind != LAYER_TILES) continue;
        if (!board->bricks) board->bricks = layer;
        for (int i = 0; i < board_cells(board); i++)
            read_tile(&board->slots[i], level,
                      cells_get(&layer->cells, i % board->size.x, i / board->size.x), error);
    }
    return !error->kind;
}

static bool has_a_point(const Board *board, const Map *level, Error *error) {
    bool has_point = node_is_marked(map_root(level), "interlude");
    for (int i = 0; i < board_cells(board); i++)
        has_point |= is_breakable(board->slots[i].kind);
    return has_point || node_fail(map_root(level), error, ERROR_DATA,
                                  "the level has no bricks that a ball breaks; paint some tiles");
}

static const char *shortened(Map *level, const char *property, int most_letters) {
    const char *text = property_text(property_given(map_root(level), property));
    if (!text) return nullptr;
    const char *end = text;
    for (int i = 0; i < most_letters && *end; i++)
        string_next_code_point(&end);
    return *end ? arena_print(&level->arena, "%.*s...", (int)(end - text), text) : text;
}

// Its hint, or else its title and author. Three lines fit above the paddle.
static const char *note_of(Map *level) {
    const char *hint = shortened(level, "hint", LONGEST_HINT);
    if (hint) return hint;
    const char *title = shortened(level, "title", LONGEST_TITLE);
    const char *author = shortened(level, "author", LONGEST_AUTHOR);
    if (!author) return title;
    return arena_print(&level->arena, "%s%sby %s", title ? title : "", title ? "\n" : "", author);
}

bool breakout_accepts(Map *level, Error *error) {
    Board *board = arena_new(&level->arena, 1, sizeof *board);
    level->notes = board;
    board->note = note_of(level);
    return level_needs_squares(level, error) && choose_rules(board, level, error) &&
           level_tune(level, breakout_tunes, &board->tune, error) &&
           read_layers(board, level, error) && has_a_point(board, level, error);
}

Rect board_cells_near(const Board *board, Box box) {
    box = box_move(box_grow(box, board->rules.brick_gap + 1),
                   glms_vec2_negate(board->rules.first_brick));
    vec2s pitch = brick_pitch(board);
    Rect cells = box_pixels((Box){glms_vec2_div(box.min, pitch), glms_vec2_div(box.max, pitch)});
    return rect_intersect(cells, (Rect){0, 0, board->size.x, board->size.y});
}
