#include "support/tiny_game.h"

#include "support/check.h"

enum { GOAL = 30 };

static const char map[] = "<map orientation='orthogonal' width='2' height='2' tilewidth='8' "
                          "tileheight='8'/>";
static const Asset assets[] = {{"level.tmx", (const void *)map, sizeof map - 1}, {}};
static const LevelSpec levels[] = {
    {"one", "level.tmx", .chapter = 1}, {"two", "level.tmx", .chapter = 1}, {}};
static const Effect bang = {
    .burst = {20, 600, 2, .speed = {{60, 60}}, .colours = {WHITE, WHITE, WHITE}}, .shake = 6};

static void start(void *state, const Start *) {
    *(int32_t *)state = 0;
}

static void tick(void *state, const Tick *tick) {
    *(int32_t *)state += buttons_direction(tick->held).x;
    if (tick->pressed & BUTTON_A) tick_emit(tick, 0, v2(100, 100));
}

static void draw(Canvas *canvas, const Frame *frame) {
    canvas_clear(canvas, RGB(0x204060));
    canvas_fill(canvas, (Rect){50 + *(const int32_t *)frame->state, 120, 8, 8}, WHITE);
    effects_draw(frame->effects, canvas, 1, frame->now);
}

static Result result(const void *state) {
    return (Result){*(const int32_t *)state < GOAL ? OUTCOME_PLAYING : OUTCOME_WON};
}

static const Game game = {.name = "tiny",
                          .title = "Tiny",
                          .assets = assets,
                          .levels = levels,
                          .effects = &bang,
                          .state_size = sizeof(int32_t),
                          .actions = {{"Walk", BUTTONS_ACROSS}, {"Bang", BUTTON_A}},
                          .start = start,
                          .tick = tick,
                          .draw = draw,
                          .result = result};

const Product tiny_product = {(const Game *const[]){&game, nullptr}};

void tab_win_tiny(Tab *tab) {
    hold_buttons(tab->app, BUTTON_RIGHT);
    tab_wait(tab, GOAL);
    hold_buttons(tab->app, 0);
    tab_wait(tab, 60);
    assert_true(app_has_results(tab->app));
}
