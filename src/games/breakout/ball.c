// A ball's flight: sweep to the earliest contact, bounce, and go on with the distance left.
#include "games/breakout/state.h"

#include "base/memory.h"
#include "games/breakout/bounce.h"
#include "physics/sweep.h"

// Contacts this close together along the ball's path are one.
#define SAME_CONTACT 0.01F

enum { MAX_BOUNCES = 16, MAX_BRICKS_AT_ONCE = 4, WEAK_PERCENT = 40 };
// Of the bounces off bricks that do no harm, one in so many is at random. That ends any loop.
enum { FUTILE_BOUNCES = 6 };

// All that the ball meets first on a stretch of its path.
typedef struct {
    Circle ball;
    vec2s motion;
    bool met;
    float time;
    ivec2s faces, corner;
    bool paddle, floor;
    int bricks[MAX_BRICKS_AT_ONCE];
    int brick_count;
} Impact;

float ball_speed(const Breakout *game, const Board *board) {
    int pace =
        board->rules.first_pace + int_min(game->rally / BREAKOUT_RATE, board->rules.pace_gain);
    if (game->effects[BONUS_FAST]) pace = pace * 4 / 3;
    if (game->effects[BONUS_SLOW]) pace = pace * 2 / 3;
    return (float)(game->speed * pace) / 100;
}

Ball *ball_add(Breakout *game, const Board *board) {
    if (game->ball_count == MOST_BALLS) return nullptr;
    Ball *ball = &game->balls[game->ball_count++];
    paddle_hold(game, board, ball, game->paddle.x);
    for (int i = 0; i < TRAIL_LENGTH; i++)
        ball->trail[i] = ball->centre;
    return ball;
}

// From the middle it goes the way that the paddle is moving, or else either way.
void ball_serve(Breakout *game, const Tick *tick, Ball *ball) {
    float lean = random_float(&game->random, 0.3F, 0.7F);
    bool leftwards = random_percent(&game->random, 50);
    if (game->paddle.velocity != 0) leftwards = game->paddle.velocity < 0;
    ball->direction = ball->grip == 0 ? glms_vec2_normalize(v2(leftwards ? -lean : lean, -1))
                                      : paddle_aim(game, ball->centre.x);
    ball->held = 0;
    game->serving = false;
    game->paddle.struck_at = game->ticks;
    tick_emit(tick, EVENT_SERVE, ball->centre);
}

// Returns whether the box is, so far, among the first things met.
static bool consider(Impact *impact, Box box) {
    Contact contact;
    if (!sweep_circle(impact->ball, impact->motion, box, &contact)) return false;
    float lead = (impact->time - contact.time) * glms_vec2_norm(impact->motion);
    if (lead < -SAME_CONTACT) return false;
    if (lead > SAME_CONTACT) *impact = (Impact){impact->ball, impact->motion, .time = 1};
    impact->met = true;
    impact->time = glm_min(impact->time, contact.time);
    if (contact_is_corner(contact)) impact->corner = contact.side;
    else if (contact.side.x) impact->faces.x = contact.side.x;
    else impact->faces.y = contact.side.y;
    return true;
}

static void consider_walls(Impact *impact, vec2s field) {
    const Box walls[] = {{v2(-field.x, -field.y), v2(0, 2 * field.y)},
                         {v2(field.x, -field.y), v2(2 * field.x, 2 * field.y)},
                         {v2(-field.x, -field.y), v2(2 * field.x, 0)}};
    for (int i = 0; i < COUNT(walls); i++)
        consider(impact, walls[i]);
}

static bool stands(const Breakout *game, const Board *board, int x, int y) {
    return rect_contains((Rect){0, 0, board->size.x, board->size.y}, iv2(x, y)) &&
           game->bricks[y * board->size.x + x].kind;
}

// A brick reaches across the gap to each neighbour that still stands, so that a row is flat.
static Box joined_brick(const Breakout *game, const Board *board, int x, int y) {
    Box box = brick_box(board, y * board->size.x + x);
    float gap = board->rules.brick_gap;
    if (stands(game, board, x - 1, y)) box.min.x -= gap;
    if (stands(game, board, x + 1, y)) box.max.x += gap;
    if (stands(game, board, x, y - 1)) box.min.y -= gap;
    if (stands(game, board, x, y + 1)) box.max.y += gap;
    return box;
}

static Rect cells_on_the_way(const Board *board, const Impact *impact) {
    Box start = {impact->ball.centre, impact->ball.centre};
    return board_cells_near(board, box_grow(box_swept(start, impact->motion), BALL_RADIUS));
}

static bool melts(const Breakout *game, int cell) {
    int kind = game->bricks[cell].kind;
    return game->effects[BONUS_ENERGY] && kind && kind != BRICK_WALL;
}

static void consider_bricks(Impact *impact, const Breakout *game, const Board *board) {
    Rect cells = cells_on_the_way(board, impact);
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            int cell = y * board->size.x + x;
            if (game->bricks[cell].kind && !melts(game, cell) &&
                consider(impact, joined_brick(game, board, x, y)) &&
                impact->brick_count < MAX_BRICKS_AT_ONCE)
                impact->bricks[impact->brick_count++] = cell;
        }
}

static Impact find_impact(const Breakout *game, const Board *board, const Ball *ball,
                          float distance) {
    Impact impact = {
        {ball->centre, BALL_RADIUS}, glms_vec2_scale(ball->direction, distance), .time = 1};
    consider_walls(&impact, board->rules.field);
    consider_bricks(&impact, game, board);
    // The paddle can be moved onto the ball, and must not then trap one that is leaving.
    if (impact.motion.y <= 0) return impact;
    if (!paddle_has_vanished(game) && consider(&impact, paddle_box(game, board)))
        impact.paddle = true;
    Box floor = floor_box(board);
    if (game->effects[BONUS_FLOOR] && ball->centre.y < floor.min.y && consider(&impact, floor))
        impact.floor = true;
    return impact;
}

static bool is_wild(const Breakout *game, const Ball *ball, const Impact *impact) {
    bool wild = game->effects[BONUS_CHAOS] || ball->futile % FUTILE_BOUNCES == FUTILE_BOUNCES - 1;
    for (int i = 0; i < impact->brick_count; i++)
        wild |= game->bricks[impact->bricks[i]].kind == BRICK_CHAOS;
    return wild && impact->brick_count;
}

static vec2s rebound(Breakout *game, const Board *board, const Ball *ball, const Impact *impact) {
    vec2s direction =
        is_wild(game, ball, impact) ? bounce_anywhere(&game->random) : ball->direction;
    ivec2s faces = impact->faces;
    if (impact->paddle && board->rules.aims) return paddle_aim(game, ball->centre.x);
    if (impact->paddle && faces.y < 0) {
        float along = (ball->centre.x - paddle_box(game, board).min.x) / paddle_width(game);
        direction = bounce_off_paddle_top(direction, along);
    }
    if (faces.x || faces.y) direction = bounce_off_faces(direction, faces);
    else direction = bounce_off_corner(direction, impact->corner);
    if (impact->paddle) direction.y = -fabsf(direction.y);
    return bounce_limit_angle(direction);
}

static void make_useful(Ball *ball) {
    ball->idle = 0;
    ball->futile = 0;
}

static void strike_brick(Breakout *game, const Tick *tick, Ball *ball, int cell) {
    bool fails = game->effects[BONUS_WEAK] && random_percent(&game->random, WEAK_PERCENT);
    if (fails || !is_breakable(game->bricks[cell].kind)) {
        tick_emit(tick, EVENT_CLANG, ball->centre);
        return;
    }
    if (game->effects[BONUS_BOMB]) bricks_blast(game, tick, cell);
    if (brick_hit(game, tick, cell)) make_useful(ball);
}

static void strike(Breakout *game, const Tick *tick, Ball *ball, const Impact *impact) {
    const Board *board = board_of(tick->level);
    ball->direction = rebound(game, board, ball, impact);
    ball->futile += impact->brick_count > 0;
    for (int i = 0; i < impact->brick_count; i++)
        strike_brick(game, tick, ball, impact->bricks[i]);
    if (impact->paddle || impact->floor) make_useful(ball);
    if (!impact->paddle) {
        if (!impact->brick_count) tick_emit(tick, EVENT_WALL, ball->centre);
        return;
    }
    game->paddle.struck_at = game->ticks;
    game->streak = 0;
    if (game->effects[BONUS_STICKY]) paddle_hold(game, board, ball, ball->centre.x);
    tick_emit(tick, ball->held ? EVENT_CATCH : EVENT_PADDLE, ball->centre);
}

// An energy ball breaks what it has just flown through.
static void melt_bricks(Breakout *game, const Tick *tick, Ball *ball, const Impact *impact) {
    const Board *board = board_of(tick->level);
    Rect cells = cells_on_the_way(board, impact);
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            int cell = y * board->size.x + x;
            Contact contact;
            if (!melts(game, cell) ||
                !sweep_circle(impact->ball, impact->motion, brick_box(board, cell), &contact) ||
                contact.time > impact->time)
                continue;
            if (game->effects[BONUS_BOMB]) bricks_blast(game, tick, cell);
            brick_smash(game, tick, cell);
            make_useful(ball);
            game->drought = 0;
        }
}

void ball_fly(Breakout *game, const Tick *tick, Ball *ball) {
    const Board *board = board_of(tick->level);
    float distance = ball_speed(game, board) / BREAKOUT_RATE;
    ball->idle += distance;
    for (int bounces = 0; bounces < MAX_BOUNCES && distance > 0 && !ball->held; bounces++) {
        Impact impact = find_impact(game, board, ball, distance);
        ball->centre = glms_vec2_muladds(impact.motion, impact.time, ball->centre);
        distance -= distance * impact.time;
        if (game->effects[BONUS_ENERGY]) melt_bricks(game, tick, ball, &impact);
        if (impact.met) strike(game, tick, ball, &impact);
    }
}
