#include "exercise.h"

#include "app/product.h"
#include "base/path.h"
#include "formats/open.h"
#include "formats/save.h"
#include "map/grid.h"
#include "play/run.h"

#include <stdio.h>
#include <string.h>

enum { VIEW = 48, SLOW_PIXELS = 1 << 18, SLOW_CELLS = 1 << 12, PATIENCE = 100, SLICE = 400 };

static Theme theme;

void require(bool promise, const char *broken) {
    if (promise) return;
    fprintf(stderr, "%s\n", broken);
    abort();
}

static bool save(const Map *map, bool as_json, Buffer *text) {
    Arena arena = {};
    Destination same_place = {"/", path_join(&arena, "/", map->files[0]->path), as_json};
    bool saved = map_write(map, map->files[0], same_place, text, &(Error){});
    arena_free(&arena);
    return saved;
}

static void check_saving(Bundle *files, const Map *map, bool as_json) {
    Buffer first = {};
    Buffer second = {};
    if (save(map, as_json, &first)) {
        Map again;
        Error error;
        bundle_add(files, map->files[0]->path, first.bytes, first.size);
        require(map_open(&again, &files->source, map->files[0]->path, &error), error.message);
        require(save(&again, as_json, &second) && strcmp(first.bytes, second.bytes) == 0,
                "saving twice gave other bytes");
        map_free(&again);
    }
    buffer_free(&first);
    buffer_free(&second);
}

static void draw(const Map *map, Canvas *canvas) {
    Rect bounds = map_picture_bounds(map);
    const ivec2s corners[] = {iv2(0, 0), iv2(bounds.x, bounds.y), rect_centre(bounds)};
    for (uint32_t i = 0; i < 3; i++) {
        canvas->viewport.origin = iv2(-corners[i].x, -corners[i].y);
        map_draw(canvas, map, (MapLook){77 * i, i == 1, i == 1, &theme.text, map_outline});
        canvas_finish(canvas);
    }
}

// A short search, whose route must do what its verdict says.
static void solve(Run *run) {
    Puzzle puzzle = run_puzzle(run);
    puzzle.patience = PATIENCE;
    Error error = {};
    Solver *solver = solver_new(puzzle, &error);
    require(solver || error.kind, "the solver refused and gave no reason");
    if (!solver) return;
    const Answer *answer = solver_run(solver, SLICE);
    for (int i = 0; i < answer->length; i++)
        run_tick(run, (Input){.buttons = answer->route[i]});
    bool is_won = answer->verdict == VERDICT_WON;
    require(is_won == (run_result(run).outcome == OUTCOME_WON), "a route belied its verdict");
    require(!is_won || !answer->is_walled_off, "a goal that was walled off was reached");
    solver_free(solver);
    run_restart(run, run->launch.seed);
}

static void play(const Bundle *files, const char *path, const Game *game, Canvas *canvas) {
    Map map;
    Run run;
    Error error;
    if (!map_open(&map, &files->source, path, &error) ||
        !run_start_on(&run, launch_default(game), map, &error))
        return;
    if ((int64_t)run.level.area.width * run.level.area.height <= SLOW_CELLS) solve(&run);
    for (int tick = 0; tick < 20; tick++)
        run_tick(&run, (Input){.buttons = BUTTON_RIGHT | (tick % 2 ? BUTTON_A : 0)});
    canvas->viewport.origin = iv2(0, 0);
    run.debugs = true;
    run_draw(&run, canvas, &theme, 1);
    canvas_finish(canvas);
    run_free(&run);
}

static bool has_large_images(const Map *map) {
    for (int i = 0; i < map->file_count; i++)
        if (map->files[i]->image.width * map->files[i]->image.height > SLOW_PIXELS) return true;
    return false;
}

void exercise_map(Bundle *files, const char *path) {
    Map map;
    Error error;
    if (!map_open(&map, &files->source, path, &error)) {
        require(error.kind && *error.message, "a refusal gave no reason");
        return;
    }
    if (!theme.wall.count) theme_load(&theme, &error);
    Canvas canvas = canvas_new(VIEW, VIEW);
    if (!has_large_images(&map) && map_load_art(&map, &error)) {
        draw(&map, &canvas);
        for (const Game *const *game = baldosa_product.games; *game; game++)
            play(files, path, *game, &canvas);
    }
    canvas_free(&canvas);
    Bundle gathered = bundle_new();
    map_gather(&map, (Destination){"/"}, &gathered, &error);
    bundle_free(&gathered);
    check_saving(files, &map, false);
    check_saving(files, &map, true);
    map_free(&map);
}
