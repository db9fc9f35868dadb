// What each of LBreakout's brick letters does.
#include "games/bricks.h"

#include <stdio.h>

// The brick is at (3, 3). Another, far off, keeps the level from being won.
static Run play_one(char letter) {
    char rows[32];
    snprintf(rows, sizeof rows, ".............d\n\n\n...%c", letter);
    return play_bricks(rows, "");
}

static int hits_to_break(Run *run, int x, int y) {
    int hits = 0;
    for (; stands_at(run, x, y) && hits < 20; hits++)
        strike_cell(run, x, y);
    return hits;
}

TEST(each_breakable_letter_takes_its_number_of_hits_and_mirrors_the_ball) {
    const char *letters[] = {"defghijkFGHIJKax*!", "by", "cz", "v"};
    for (int hits = 1; hits <= 4; hits++)
        for (const char *letter = letters[hits - 1]; *letter; letter++) {
            Run run = play_one(*letter);
            check_near(figure(&run, "bricks"), 2, 0);
            check_int(hits_to_break(&run, 3, 3), hits);
            check_near(heading(&run), 160, 0.01);
            check_near(figure(&run, "score"), 50, 0);
            run_free(&run);
        }
}

TEST(a_plain_ball_never_breaks_a_wall_and_need_not) {
    for (const char *letter = "E#@"; *letter; letter++) {
        Run run = play_one(*letter);
        check_near(figure(&run, "bricks"), 1, 0);
        check_int(hits_to_break(&run, 3, 3), 20);
        check_int(count_events(&run, EVENT_CLANG), 1);
        check_near(figure(&run, "score"), 0, 0);
        strike_cell(&run, 13, 0);
        check_int(run_result(&run).outcome, OUTCOME_WON);
        run_free(&run);
    }
}

TEST(an_energy_ball_goes_through_every_brick_but_e) {
    for (const char *letter = "dczv#@E"; *letter; letter++) {
        Run run = play_one(*letter);
        game_of(&run)->effects[BONUS_ENERGY] = 60;
        strike_cell(&run, 3, 3);
        check_int(stands_at(&run, 3, 3), *letter == 'E');
        check_near(heading(&run), *letter == 'E' ? 160 : 20, 0.01);
        check_near(figure(&run, "bricks"), 1, 0);
        run_free(&run);
    }
}

TEST(only_the_chaos_brick_bounces_at_random) {
    for (const char *letter = "E#@"; *letter; letter++) {
        Run run = play_one(*letter);
        int mirrored = 0;
        int leftwards = 0;
        for (int i = 0; i < 200; i++) {
            strike_cell(&run, 3, 3);
            assert_true(figure(&run, "ball_vy") > 0);
            mirrored += fabs(heading(&run) - 160) < 0.01;
            leftwards += figure(&run, "ball_vx") < 0;
        }
        if (*letter == '@') assert_true(mirrored < 3 && leftwards > 70 && leftwards < 130);
        else check_int(mirrored, 200);
        run_free(&run);
    }
}

TEST(a_healing_brick_regains_a_hit_every_four_seconds_up_to_what_it_had) {
    const struct {
        char letter;
        int struck, ticks, left;
    } cases[] = {{'z', 2, 239, 1}, {'z', 2, 240, 2}, {'z', 2, 479, 2},
                 {'z', 2, 480, 3}, {'z', 2, 999, 3}, {'y', 1, 999, 2},
                 {'x', 0, 999, 1}, {'x', 1, 999, 0}, {'c', 2, 999, 1}};
    for (int i = 0; i < COUNT(cases); i++) {
        Run run = play_one(cases[i].letter);
        for (int hit = 0; hit < cases[i].struck; hit++)
            strike_cell(&run, 3, 3);
        rest_for(&run, cases[i].ticks);
        check_int(hits_to_break(&run, 3, 3), cases[i].left);
        run_free(&run);
    }
}

static Image picture_of_cell(const Run *run, int x, int y) {
    Image whole = photograph(run, 1);
    Image cell = image_crop(&whole, (Rect){4 + 20 * x, 12 + 10 * y, 20, 10});
    image_free(&whole);
    return cell;
}

static bool look_alike(const Run *a, const Run *b) {
    Image first = picture_of_cell(a, 3, 3);
    Image second = picture_of_cell(b, 3, 3);
    bool same = same_picture(&first, &second);
    image_free(&first);
    image_free(&second);
    return same;
}

TEST(the_hidden_brick_is_unseen_until_it_is_hit) {
    Run empty = play_one('.');
    Run run = play_one('v');
    assert_true(look_alike(&run, &empty));
    strike_cell(&run, 3, 3);
    rest_for(&run, 120);
    assert_false(look_alike(&run, &empty));
    run_free(&run);
    run_free(&empty);
}

TEST(every_other_letter_has_a_look_of_its_own) {
    Run run = play_bricks("defghijkabcxyz\n*!E#@", "");
    Image cells[19];
    for (int i = 0; i < COUNT(cells); i++) {
        cells[i] = picture_of_cell(&run, i % 14, i / 14);
        for (int other = 0; other < i; other++)
            assert_false(same_picture(&cells[i], &cells[other]));
    }
    for (int i = 0; i < COUNT(cells); i++)
        image_free(&cells[i]);
    run_free(&run);
}

static void check_standing(const Run *run, const char *rows) {
    Buffer expected = {};
    write_rows(&expected, rows);
    for (int y = 0; y < 18; y++)
        for (int x = 0; x < 14; x++)
            if (stands_at(run, x, y) != (expected.bytes[15 * y + x] != '.'))
                fail_msg("cell (%d, %d) is not as in:\n%s", x, y, rows);
    buffer_free(&expected);
}

TEST(a_bomb_breaks_its_neighbours_but_no_walls_and_sets_off_other_bombs) {
    Run run = play_bricks("ddddddd\ndcEz*dd\ndv*#.dd\nd@.*ddd\n..d", "");
    throw_through(&run, v2(100, 65), 20);
    rest_for(&run, 30);
    check_standing(&run, "ddddddd\nd.E.*dd\nd..#.dd\nd@...dd");
    check_near(figure(&run, "bricks"), 17, 0);
    run_free(&run);
}

TEST(a_blast_at_the_side_does_not_wrap_round_to_the_other) {
    Run run = play_bricks("d............d\n*............d", "");
    strike_cell(&run, 0, 1);
    rest_for(&run, 30);
    check_standing(&run, ".............d\n.............d");
    run_free(&run);
}

TEST(a_seed_grows_one_hit_bricks_in_the_free_cells_round_it_but_not_on_the_ball) {
    Run run = play_bricks("\n.Ec\n..!", "\n...l\n.l");
    strike_cell(&run, 2, 2);
    check_standing(&run, "\n.Ecs\n.s.s\n.s.s");
    check_near(figure(&run, "bricks"), 6, 0);
    check_int(hits_to_break(&run, 1, 3), 1);
    check_int(hits_to_break(&run, 1, 2), 1);
    check_near(figure(&run, "bricks"), 4, 0);
    check_near(figure(&run, "falling"), 0, 0);
    run_free(&run);
}

TEST(a_seed_that_is_the_last_brick_does_not_win) {
    Run run = play_bricks("!", "");
    strike_cell(&run, 0, 0);
    check_int(run_result(&run).outcome, OUTCOME_PLAYING);
    check_standing(&run, ".s\n.s");
    run_free(&run);
}

TEST(a_level_with_nothing_to_break_is_won_by_serving) {
    Run run = play_bricks("E#@", "");
    hold_for(&run, 0, 600);
    check_int(run_result(&run).outcome, OUTCOME_PLAYING);
    hold_for(&run, BUTTON_A, 1);
    check_int(run_result(&run).outcome, OUTCOME_WON);
    run_free(&run);
}

TEST(a_blast_that_ends_after_the_ball_is_lost_still_wins) {
    for (int lives = 1; lives <= 3; lives++) {
        Run run = play_bricks("*d", "");
        game_of(&run)->lives = lives;
        strike_cell(&run, 0, 0);
        throw_through(&run, v2(20, 461), 160);
        check_near(figure(&run, "lives"), lives - 1, 0);
        hold_for(&run, 0, 10);
        check_int(run_result(&run).outcome, lives > 1 ? OUTCOME_WON : OUTCOME_LOST);
        run_free(&run);
    }
}

RUN_TESTS(CASE(each_breakable_letter_takes_its_number_of_hits_and_mirrors_the_ball),
          CASE(a_plain_ball_never_breaks_a_wall_and_need_not),
          CASE(an_energy_ball_goes_through_every_brick_but_e),
          CASE(only_the_chaos_brick_bounces_at_random),
          CASE(a_healing_brick_regains_a_hit_every_four_seconds_up_to_what_it_had),
          CASE(the_hidden_brick_is_unseen_until_it_is_hit),
          CASE(every_other_letter_has_a_look_of_its_own),
          CASE(a_bomb_breaks_its_neighbours_but_no_walls_and_sets_off_other_bombs),
          CASE(a_blast_at_the_side_does_not_wrap_round_to_the_other),
          CASE(a_seed_grows_one_hit_bricks_in_the_free_cells_round_it_but_not_on_the_ball),
          CASE(a_seed_that_is_the_last_brick_does_not_win),
          CASE(a_level_with_nothing_to_break_is_won_by_serving),
          CASE(a_blast_that_ends_after_the_ball_is_lost_still_wins))
