// The ball's flight: sweep to the earliest contact, bounce, and go on with the distance left.
#include "games/breakout/state.h"

#include "base/memory.h"
#include "games/breakout/bounce.h"
#include "physics/sweep.h"

// Contacts this close together along the ball's path are one.
#define SAME_CONTACT 0.01F

enum { MAX_BOUNCES = 16, MAX_BRICKS_AT_ONCE = 4, HIGHEST_CHIME = 14 };

// All that the ball meets first on a stretch of its path.
typedef struct {
    Circle ball;
    vec2s motion;
    bool met;
    float time;
    ivec2s faces, corner;
    bool paddle;
    ivec2s bricks[MAX_BRICKS_AT_ONCE];
    int brick_count;
} Impact;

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

static void consider_walls(Impact *impact) {
    vec2s field = breakout_rules.field;
    const Box walls[] = {{v2(-field.x, -field.y), v2(0, 2 * field.y)},
                         {v2(field.x, -field.y), v2(2 * field.x, 2 * field.y)},
                         {v2(-field.x, -field.y), v2(2 * field.x, 0)}};
    for (int i = 0; i < COUNT(walls); i++)
        consider(impact, walls[i]);
}

// A brick reaches across the gap to each neighbour that still stands, so that a row is flat.
static Box joined_brick(const Breakout *breakout, const Map *level, int x, int y) {
    Box box = brick_box(x, y);
    float gap = breakout_rules.brick_gap;
    if (brick_stands(breakout, level, x - 1, y)) box.min.x -= gap;
    if (brick_stands(breakout, level, x + 1, y)) box.max.x += gap;
    if (brick_stands(breakout, level, x, y - 1)) box.min.y -= gap;
    if (brick_stands(breakout, level, x, y + 1)) box.max.y += gap;
    return box;
}

static void consider_bricks(Impact *impact, const Breakout *breakout, const Map *level) {
    for (int y = 0; y < level->area.height; y++)
        for (int x = 0; x < level->area.width; x++)
            if (brick_stands(breakout, level, x, y) &&
                consider(impact, joined_brick(breakout, level, x, y)) &&
                impact->brick_count < MAX_BRICKS_AT_ONCE)
                impact->bricks[impact->brick_count++] = iv2(x, y);
}

static Impact find_impact(const Breakout *breakout, const Map *level, float distance) {
    Impact impact = {{breakout->ball.centre, breakout_rules.ball_radius},
                     glms_vec2_scale(breakout->ball.direction, distance),
                     .time = 1};
    consider_walls(&impact);
    consider_bricks(&impact, breakout, level);
    // The paddle can be moved onto the ball, and must not then trap one that is leaving.
    if (impact.motion.y > 0 && consider(&impact, paddle_box(breakout->paddle_x)))
        impact.paddle = true;
    return impact;
}

static vec2s rebound(const Breakout *breakout, const Impact *impact) {
    vec2s direction = breakout->ball.direction;
    ivec2s faces = impact->faces;
    if (impact->paddle && faces.y < 0) {
        float along = (breakout->ball.centre.x - paddle_box(breakout->paddle_x).min.x) /
                      breakout_rules.paddle_size.x;
        direction = bounce_off_paddle_top(direction, along);
    }
    if (faces.x || faces.y) direction = bounce_off_faces(direction, faces);
    else direction = bounce_off_corner(direction, impact->corner);
    if (impact->paddle) direction.y = -fabsf(direction.y);
    return bounce_limit_angle(direction);
}

static void break_brick(Breakout *breakout, const Tick *tick, ivec2s cell) {
    breakout->broken_at[cell.y * tick->level->area.width + cell.x] = breakout->ticks;
    breakout->bricks_left--;
    breakout->score += breakout_rules.brick_score;
    events_add(tick->events, (Event){EVENT_BRICK, box_centre(brick_box(cell.x, cell.y)),
                                     int_min(2 * breakout->streak++, HIGHEST_CHIME)});
}

static void strike(Breakout *breakout, const Tick *tick, const Impact *impact) {
    breakout->ball.direction = rebound(breakout, impact);
    for (int i = 0; i < impact->brick_count; i++)
        break_brick(breakout, tick, impact->bricks[i]);
    if (impact->paddle) {
        breakout->struck_at = breakout->ticks;
        breakout->streak = 0;
    }
    if (!impact->brick_count)
        tick_emit(tick, impact->paddle ? EVENT_PADDLE : EVENT_WALL, breakout->ball.centre);
}

void ball_fly(Breakout *breakout, const Tick *tick) {
    float distance = (float)breakout->speed / BREAKOUT_RATE;
    for (int bounces = 0; bounces < MAX_BOUNCES && distance > 0; bounces++) {
        Impact impact = find_impact(breakout, tick->level, distance);
        breakout->ball.centre =
            glms_vec2_muladds(impact.motion, impact.time, breakout->ball.centre);
        distance -= distance * impact.time;
        if (impact.met) strike(breakout, tick, &impact);
    }
}
