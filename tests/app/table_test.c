// Breakout's table of high scores.
#include "support/visiting.h"

#define LEVEL "breakout/classic?lives=1"

enum { ROWS = 5 };

typedef struct {
    int scores[ROWS];
} Ranking;

// Returns the score, which is at least the one asked for.
static int lose_with(Tab *player, int score) {
    tab_type(player, "r");
    tab_lose_balls(player, score);
    return (int)status_number(player->app, "score");
}

// A score that is there already keeps its one row.
static void rank(Ranking *ranking, int score) {
    for (int *row = ranking->scores; row < ranking->scores + ROWS && *row != score; row++) {
        int lower = int_min(*row, score);
        *row = int_max(*row, score);
        score = lower;
    }
}

static void check_shows(const Tab *player, Ranking ranking) {
    assert_true(app_has_menu(player->app) && app_has_table(player->app));
    for (int i = 0; i < ROWS; i++)
        check_int(player->app->attempt.table.rows[i].score, ranking.scores[i]);
}

TEST(the_five_best_of_wins_and_losses_are_kept_in_order_and_last) {
    static const int aims[] = {30, 10, 130, 70, 70, 100, 50, 160, 20};
    Ranking ranking = {};
    tab_go(&tab, LEVEL);
    for (int i = 0; i < COUNT(aims); i++) {
        rank(&ranking, lose_with(&tab, aims[i]));
        check_shows(&tab, ranking);
    }
    assert_true(ranking.scores[ROWS - 1] > 30);
    check_int(tab_best(&tab, LEVEL, "Score"), -1);
    tab_type(&tab, "r");
    tab_win(&tab);
    rank(&ranking, 300);
    check_shows(&tab, ranking);
    tab_reload_at(&tab, LEVEL);
    tab_pause(&tab);
    check_shows(&tab, ranking);
}

TEST(a_game_that_is_begun_again_from_the_menu_enters_too) {
    Ranking ranking = {};
    tab_go(&tab, LEVEL);
    rank(&ranking, lose_with(&tab, 10));
    tab_press(&tab, "Enter");
    tab_wait(&tab, 3);
    tab_lose_balls(&tab, 80);
    rank(&ranking, (int)status_number(tab.app, "score"));
    assert_true(ranking.scores[1] > 0);
    check_shows(&tab, ranking);
}

TEST(a_score_keeps_the_date_on_which_it_was_first_made) {
    tab_go(&tab, LEVEL);
    for (uint32_t date = 20270102; date < 20270104; date++) {
        app_set_date(tab.app, date);
        lose_with(&tab, 20);
        check_int(tab.app->attempt.table.rows[0].date, 20270102);
        check_int(tab.app->attempt.table.rows[1].score, 0);
    }
}

TEST(other_levels_and_other_options_have_tables_of_their_own) {
    static const char *const others[] = {"breakout/classic", "breakout/1-1?lives=1",
                                         LEVEL "&speed=30"};
    tab_go(&tab, LEVEL);
    lose_with(&tab, 20);
    for (int i = 0; i < COUNT(others); i++) {
        tab_go(&tab, others[i]);
        tab_pause(&tab);
        check_shows(&tab, (Ranking){});
    }
}

TEST(the_tables_of_two_tabs_merge_and_a_paused_one_shows_the_news) {
    Ranking ranking = {};
    tab_go(&tab, LEVEL);
    Tab other = tab_open(&store, LEVEL);
    for (int i = 1; i <= 7; i++) {
        Tab *player = i % 2 ? &other : &tab;
        rank(&ranking, lose_with(player, 20 * i));
        check_shows(player, ranking);
    }
    uint32_t before = tab_picture_hash(&tab);
    app_focus(tab.app);
    tab_serve(&tab);
    check_shows(&tab, ranking);
    assert_int_not_equal(tab_picture_hash(&tab), before);
    tab_close(&other);
}

TEST(the_table_works_while_nothing_can_be_stored) {
    store.is_blocked = true;
    tab_reload_at(&tab, LEVEL);
    check_shows(&tab, (Ranking){{lose_with(&tab, 20)}});
}

RUN_TESTS(VISIT(the_five_best_of_wins_and_losses_are_kept_in_order_and_last),
          VISIT(a_game_that_is_begun_again_from_the_menu_enters_too),
          VISIT(a_score_keeps_the_date_on_which_it_was_first_made),
          VISIT(other_levels_and_other_options_have_tables_of_their_own),
          VISIT(the_tables_of_two_tabs_merge_and_a_paused_one_shows_the_news),
          VISIT(the_table_works_while_nothing_can_be_stored))
