// Time passing in a game: its ticks, and their going backwards.
#include "app/state.h"

#include <string.h>

// Of the solver's, while a level is being made: a few milliseconds' worth.
enum { MAKING_TICKS_A_FRAME = 10000 };
enum { REWIND_SPEED = 2, TICKS_TO_A_WHIRR = 12 };

static const Sound rewind_sound = {{{WAVE_TRIANGLE, 0, 90, 260, 620, 20}}};

static void announce_result(App *app) {
    Buffer speech = {};
    Banner banner = run_result(&app->run).banner;
    buffer_add_text(&speech, banner.detail ? banner.detail : banner.title);
    const Scores *scores = &app->attempt.scores;
    for (const Score *score = scores->list; score < scores->list + scores_count(scores); score++)
        buffer_print(&speech, " %s %s.", score->name, score_text(*score).text);
    app_say_with_focus(app, speech.bytes);
    buffer_free(&speech);
}

static void answer_pause(App *app) {
    app->widgets.focused = pause_menu_first(app);
    app->attempt.is_offering = false;
    attempt_read_table(app);
    // A result's menu is slow to show, but its focus is announced with the result.
    app->pause_began_ms = -INFINITY;
    app_arrange(app);
    if (app->run.paused && run_is_over(&app->run)) announce_result(app);
    else {
        attempt_bookmark(app);
        mixer_play(&app->mixer, app->run.paused ? &app_paused_sound : &app_chosen_sound, 0);
        app_say_with_focus(app, app->run.paused ? "Paused." : "Playing");
    }
    app->pause_began_ms = app->now_ms;
}

static void record(App *app) {
    History *history = &app->history;
    if (run_begin_again(&app->run)) history_begin(history, &app->run);
    Input input = controls_sample(&app->controls);
    input.buttons &= ~(Buttons)BUTTON_REWIND;
    if (!app->run.paused)
        history->slowed = int_max(history->slowed, 100 - app->settings[SETTING_SPEED]);
    history_record(history, &app->run, input);
}

// Even a pause that the player did not ask for is a press of the button, so that the run's input
// tells its whole story.
static void tick(App *app) {
    Run *run = &app->run;
    if (app->wants_pause || (app_has_results(app) && !app_has_menu(app)))
        controls_ignore(&app->controls, BUTTON_PAUSE);
    if (app->wants_pause && !run->paused) controls_tap(&app->controls, BUTTON_PAUSE);
    bool was_paused = run->paused;
    bool was_over = run_is_over(run);
    if (!run->paused) app_follow_devices(app);
    record(app);
    app->wants_pause &= !run->paused;
    attempt_follow(app, was_over);
    app_sound_events(app);
    if (run->paused != was_paused) answer_pause(app);
}

static bool wants_rewind(const App *app) {
    bool is_held = controls_held(&app->controls) & ~app->controls.ignored & BUTTON_REWIND ||
                   app->widgets.pressed == COMMAND_REWIND;
    return is_held && (app->run.played || app->is_rewinding);
}

static void tick_back(App *app) {
    Run *run = &app->run;
    if (!app->history.is_rewound)
        app_say(app, SAY_ALOUD, "Rewinding. This run will set no record.");
    app->history.is_rewound = true;
    app->attempt = (Attempt){.passes = app->attempt.passes};
    memset(app->controls.taps, 0, sizeof app->controls.taps);
    if (!run->played) return;
    history_seek(&app->history, run, run->played > REWIND_SPEED ? run->played - REWIND_SPEED : 0);
    history_cut(&app->history, run);
    // Otherwise the pointer would seem to have leapt to where it last was.
    app->controls.last = run->input;
    if (run->played % TICKS_TO_A_WHIRR < REWIND_SPEED) mixer_play(&app->mixer, &rewind_sound, 0);
}

static void play(App *app, double milliseconds) {
    int rate = int_max(app->run.setup.rate * app->settings[SETTING_SPEED] / 100, 1);
    app->is_rewinding = wants_rewind(app);
    for (int due = clock_advance(&app->clock, milliseconds, rate); due; due--) {
        (app->is_rewinding ? tick_back : tick)(app);
        ghost_follow(app);
    }
}

static void make_level(App *app) {
    if (!run_make(&app->run, MAKING_TICKS_A_FRAME, &app->notice)) app_show_launcher(app);
    else if (!app->run.proof) history_begin(&app->history, &app->run);
    run_bake(&app->run, &app->theme);
}

void playing_update(App *app, double milliseconds) {
    if (HAS(MENUS) && app->run.proof) {
        make_level(app);
        return;
    }
    if (app_debugs(app)) cost_begin(&app->cost);
    (app->watching.is_on ? watching_update : play)(app, milliseconds);
    if (app_debugs(app)) cost_end(&app->cost, COST_TICKING);
    if (HAS(DEBUG)) cost_count_frame(&app->cost, milliseconds);
    app_arrange(app);
}

void playing_draw_rewind(App *app) {
    Rect view = app->layout.view;
    ivec2s centre = iv2(rect_centre(view).x, view.y + view.height - TEXT_HEIGHT);
    canvas_fill(&app->canvas, view, colour_fade(RGB(0x2b3f9e), 70));
    theme_draw_panel(&app->canvas, (Rect){centre.x - 36, centre.y - 8, 72, 16}, COLOUR_NIGHT,
                     COLOUR_EDGE);
    theme_draw_icon(&app->theme, &app->canvas, ICON_REWIND, iv2(centre.x - 25, centre.y),
                    COLOUR_GOLD);
    text_draw(&app->canvas, theme_pen(&app->theme, COLOUR_PAPER, ALIGN_LEFT), centre.x - 15,
              centre.y - 7, "No record");
}
