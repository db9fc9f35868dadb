// Bounces and draws balls among bricks, and prints the milliseconds it took: bench_balls BALLS
// TICKS
#include "base/memory.h"
#include "base/random.h"
#include "gfx/canvas.h"
#include "physics/sweep.h"

#include <stdio.h>
#include <time.h>

enum { COLUMNS = 32, ROWS = 36, BRICK_WIDTH = 20, BRICK_HEIGHT = 10, RADIUS = 3 };

extern const Asset breakout_assets[];

typedef struct {
    vec2s centre, speed;
} Ball;

// A wall all round, and a fifth of the rest.
static bool has_brick(int x, int y) {
    return x <= 0 || y <= 0 || x >= COLUMNS - 1 || y >= ROWS - 1 || (y > 2 && (x + 2 * y) % 5 == 0);
}

static void move(Ball *ball) {
    Contact first = {1};
    ivec2s cell = iv2((int)ball->centre.x / BRICK_WIDTH, (int)ball->centre.y / BRICK_HEIGHT);
    for (int y = cell.y - 1; y <= cell.y + 1; y++)
        for (int x = cell.x - 1; x <= cell.x + 1; x++) {
            Box brick =
                rect_box((Rect){x * BRICK_WIDTH, y * BRICK_HEIGHT, BRICK_WIDTH, BRICK_HEIGHT});
            Contact contact;
            if (has_brick(x, y) &&
                sweep_circle((Circle){ball->centre, RADIUS}, ball->speed, brick, &contact) &&
                contact.time < first.time)
                first = contact;
        }
    ball->centre = glms_vec2_muladds(ball->speed, first.time, ball->centre);
    if (first.side.x) ball->speed.x = fabsf(ball->speed.x) * (float)first.side.x;
    if (first.side.y) ball->speed.y = fabsf(ball->speed.y) * (float)first.side.y;
}

static void draw_bricks(Canvas *canvas, const Sprite *brick) {
    canvas_clear(canvas, RGB(0x203040));
    for (int y = 0; y < ROWS; y++)
        for (int x = 0; x < COLUMNS; x++)
            if (has_brick(x, y)) canvas_sprite(canvas, brick, x * BRICK_WIDTH, y * BRICK_HEIGHT);
}

int main(int count, char **words) {
    Sheet art[2];
    if (count != 3 ||
        !sheet_load(&art[0], breakout_assets, (SheetSpec){"ball.png", 7, 7}, &(Error){}) ||
        !sheet_load(&art[1], breakout_assets, (SheetSpec){"bricks.png", 20, 10}, &(Error){}))
        return EXIT_FAILURE;
    size_t ball_count = strtoul(words[1], nullptr, 10);
    Ball *balls = memory_new(ball_count, sizeof *balls);
    Random random = random_from_seed(1);
    for (Ball *ball = balls; ball < balls + ball_count; ball++) {
        ball->centre = v2((float)random_int(&random, 30, 600), 20);
        ball->speed = v2((float)random_int(&random, -40, 40) / 10, 3);
    }
    Canvas canvas = canvas_new(COLUMNS * BRICK_WIDTH, ROWS * BRICK_HEIGHT);
    clock_t began = clock();
    for (long ticks = strtol(words[2], nullptr, 10); ticks > 0; ticks--) {
        draw_bricks(&canvas, art[1].sprites);
        for (Ball *ball = balls; ball < balls + ball_count; ball++) {
            move(ball);
            ivec2s at = nearest_pixel(ball->centre);
            canvas_sprite(&canvas, art[0].sprites, at.x - RADIUS, at.y - RADIUS);
        }
        canvas_finish(&canvas);
    }
    printf("%f\n", 1000.0 * (double)(clock() - began) / CLOCKS_PER_SEC);
    return EXIT_SUCCESS;
}
