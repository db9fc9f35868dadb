// Playing the open map, and having the solver check it. Both work on a copy.
#include "studio/state.h"

#include "app/progress.h"
#include "base/containers.h"
#include "map/grid.h"

// Of the solver's: a few milliseconds' worth.
enum { CHECKING_TICKS_A_FRAME = 25000 };

bool trial_copy_map(Studio *studio, Map *copy, Error *error) {
    if (!studio->game) {
        editor_show_tab(studio, TAB_DETAILS);
        studio->subject = ABOUT_MAP;
        return error_set(error, ERROR_DATA, "choose its game first, under Details");
    }
    return session_copy_map(studio, copy, error);
}

static bool start_run(Studio *studio, Run *run, Error *error) {
    Map copy = {};
    return trial_copy_map(studio, &copy, error) &&
           run_start_on(run, progress_launch(studio->desk.saves, studio->game), copy, error);
}

// It goes after whatever has just been said, which it may explain.
static void add_doubt(Studio *studio) {
    Buffer words = {};
    buffer_add_text(&words, studio->message);
    size_t said = words.size;
    if (!studio->stroke.is_held) spelling_doubt(studio, &words);
    if (words.size > said) studio_warn(studio, words.bytes);
    buffer_free(&words);
}

static void play(Studio *studio, bool is_started, Run *run, const Error *error) {
    trial_forget(studio);
    if (is_started) app_try_level(studio->desk.app, *run);
    else {
        studio_fail(studio, "It cannot be played yet", error);
        add_doubt(studio);
    }
}

void trial_play(Studio *studio, int) {
    Run run = {};
    Error error = {};
    play(studio, start_run(studio, &run, &error), &run, &error);
}

// It stays on its layer if it can, since that decides what is in front of the player.
static bool move_start(Studio *studio, Point pixel, Error *error) {
    Document *document = &studio->document;
    const Map *map = &document->map;
    if (!piece_named(studio->game, "start")) return true;
    const MapObject *old = map_next_object(map, "start", nullptr);
    const Node *layer = old ? layer_of_object(map, old)->node
                            : edit_add_layer(document, "objectgroup", nullptr, error);
    if (!layer) return false;
    Point place = place_in_cell(studio, grid_cell_under(&map->grid, pixel));
    if (old) place = (Point){place.x - old->shift.x, place.y - old->shift.y};
    edit_remove_all(document, "start");
    edit_add_object(document, layer, "start", place);
    return true;
}

// The start is moved only for as long as it takes to copy the map.
void trial_play_from(Studio *studio, Point pixel) {
    Document *document = &studio->document;
    Run run = {};
    Error error = {};
    saving_save(studio);
    bool is_started = move_start(studio, pixel, &error) && document_settle(document, &error) &&
                      start_run(studio, &run, &error);
    document_cancel(document);
    studio->saved_changes = document->changes;
    session_follow(studio);
    play(studio, is_started, &run, &error);
}

static void stop_solver(Check *check) {
    solver_free(check->solver);
    check->solver = nullptr;
    run_free(&check->run);
}

void trial_forget(Studio *studio) {
    stop_solver(&studio->check);
    arrfree(studio->check.trail);
}

void trial_check(Studio *studio, int) {
    Check *check = &studio->check;
    bool was_checking = check->solver;
    trial_forget(studio);
    if (was_checking) {
        studio_say(studio, "The check has been cancelled.");
        return;
    }
    Error error = {};
    check->percent = check->doubt = 0;
    *studio->message = '\0';
    if (start_run(studio, &check->run, &error))
        check->solver = solver_new(run_puzzle(&check->run), &error);
    if (check->solver) return;
    stop_solver(check);
    studio_fail(studio, "It cannot be checked yet", &error);
    add_doubt(studio);
}

// A game with no start has no player on the map, and so no route across it.
static void keep_trail(Studio *studio, const Answer *answer) {
    Check *check = &studio->check;
    arrfree(check->trail);
    check->is_won = answer->verdict == VERDICT_WON;
    for (int i = 0; i <= answer->length && piece_named(studio->game, "start"); i++) {
        ivec2s cell = i < answer->length ? answer->trail[i] : answer->reached;
        if (!check->trail || !iv2_equals(arrlast(check->trail), cell)) arrput(check->trail, cell);
    }
}

static void bring_into_view(Studio *studio, ivec2s cell) {
    Point place = grid_centre(&studio_map(studio)->grid, cell);
    if (studio->check.trail && !rect_contains(view_seen(&studio->view), point_pixel(place)))
        view_centre(&studio->view, &studio->document, place);
}

static void give_verdict(Studio *studio, const Answer *answer) {
    const Check *check = &studio->check;
    Score time = {"", SCORE_TIME,
                  .value = ticks_as_milliseconds(answer->length, check->run.setup.rate)};
    keep_trail(studio, answer);
    if (check->is_won) {
        studio_say(studio, "It can be won. The bot took %s.", score_text(time).text);
        return;
    }
    Error error;
    error_set(&error, ERROR_DATA, "%s", answer_cause(answer));
    if (check->trail)
        error_append(&error, ". The bot got as far as the cross, at %d, %d", answer->reached.x,
                     answer->reached.y);
    studio_fail(studio, "", &error);
    bring_into_view(studio, answer->reached);
}

// Being sure that there is no way takes long, so where it is stuck is shown meanwhile.
void trial_update(Studio *studio) {
    Check *check = &studio->check;
    if (!check->solver) return;
    const Answer *answer = solver_run(check->solver, CHECKING_TICKS_A_FRAME);
    studio->must_draw |=
        answer->percent != check->percent || answer->doubt != check->doubt || answer->verdict;
    if (answer->doubt && !check->doubt && !answer->verdict) {
        solver_sketch(check->solver);
        keep_trail(studio, answer);
    }
    check->percent = answer->percent;
    check->doubt = answer->doubt;
    if (!answer->verdict) return;
    give_verdict(studio, answer);
    add_doubt(studio);
    stop_solver(check);
    studio->must_arrange = true;
}
