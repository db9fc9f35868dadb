#!/usr/bin/env bash
# Tests the command line: command_test.sh PATH_TO_BALDOSA
set -euo pipefail
# shellcheck source=tests/command/common.sh
source "$(dirname "$0")/common.sh"
classic=$project/tests/classic

echo "Every column of every classic trace"
traces=("$classic"/traces/*.tsv)
((${#traces[@]} == 13)) || fail "the traces are missing"
for trace in "${traces[@]}"; do
    "$baldosa" run platformer --level classic --keys "$trace" --trace | cut -f1,2,5- |
        diff - "$trace" || fail "$trace"
done

echo "A trace fed back gives itself, pointer and all"
printf 'keys\tpointer_x\tpointer_y\nA\t300\t9\nL\t-\t-\n-\t77\t9\n' >pointer.tsv
for game in platformer forest explore breakout; do
    "$baldosa" run $game --seed 5 --keys pointer.tsv --ticks 300 --trace >first.tsv
    "$baldosa" run $game --seed 5 --keys first.tsv --trace | diff - first.tsv || fail $game
done
[[ $(value paddle_x <first.tsv) == 77 && $(value tick <first.tsv) == 300 ]] || fail "the pointer"

echo "The manual names every column of each game's trace"
for game in platformer forest explore breakout; do
    row=$(grep "^| .$game. |" "$project/docs/command-line.md")
    for column in $("$baldosa" run $game --ticks 0 | sed -n 1p | cut -f5-); do
        [[ $row == *"\`$column\`"* ]] || fail "$column, of $game"
    done
done

echo "A long game by pointer, with bonuses, replays to the same hashes"
awk 'BEGIN {
    print "keys\tpointer_x\tpointer_y"
    for (i = 0; i < 3000; i++) print (i % 40 ? "-" : "A") "\t" (i * 53 % 620 - 30) "\t" i % 7
}' >pointer.tsv
"$baldosa" run breakout --level 1-4 --set lives=9 --keys pointer.tsv --trace >first.tsv
"$baldosa" run breakout --level 1-4 --set lives=9 --keys first.tsv --trace | cmp - first.tsv
(($(value score <first.tsv) > 1000)) || fail "the pointer broke few bricks"

echo "Seeds and options reach the game, wherever the game is named"
[[ $("$baldosa" --help) == *run* && $("$baldosa" run --help) == *monster_speed* ]] || fail "--help"
[[ $("$baldosa" run --set lives=7 --ticks=1 breakout | value lives) == 7 ]] || fail "--set"
[[ $("$baldosa" run forest --level classic --seed 2) != \
    $("$baldosa" run forest --level classic --seed 3) ]] || fail "--seed"
[[ $("$baldosa" run forest --seed 1) == $("$baldosa" run forest) ]] || fail "the default seed"

echo "--png saves the last frame, and a failed write leaves the old file whole"
"$baldosa" run platformer --level classic --ticks 20 --png 'a frame.png' >out
[[ $(od -An -tx1 -j16 -N8 'a frame.png') == ' 00 00 00 f0 00 00 00 a0' ]] || fail "not 240x160"
cp 'a frame.png' old.png
(
    trap '' XFSZ
    ulimit -f 1
    refuses 1 'a frame.png: cannot be written' run forest --png 'a frame.png'
)
cmp 'a frame.png' old.png
[[ -z $(find . -name '*.part') ]] || fail "a draft was left behind"

echo "A wrong call exits with 2"
refuses 2 'name a command'
refuses 2 'no command "walk"' walk
refuses 2 'name the game to run, one of: platformer forest' run
refuses 2 'no game "pong"; try platformer, forest, breakout' run pong
refuses 2 '"forest" is extra' run platformer forest
refuses 2 'no level "moon"; try 1-1, 1-2' run forest --level moon
refuses 2 'no option --fast' run forest --fast
refuses 2 '--bot takes no value' run forest --bot=1
refuses 2 '--record needs a value' run forest --record ''
refuses 2 'an argument is empty' info ''
refuses 2 'a.jpg would hold a PNG' run forest --png a.jpg
refuses 2 'a.GIF would hold a PNG' render none.tmx -o a.GIF
refuses 2 '--seed needs a value' run forest --seed
refuses 2 'from 0 to 4294967295, not "4294967296"' run forest --seed 4294967296
refuses 2 '--ticks must be a whole number' run forest --ticks -1
refuses 2 'no option "speed"; try hero_speed' run forest --set speed=1
refuses 2 'NAME=NUMBER' run breakout --set lives
refuses 2 'lives must be a whole number from 1 to 9' run breakout --set lives=0

echo "It calls itself by its own name, as a game's runner must"
ln -s "$baldosa" hop
{ ./hop --help && ./hop check --help && ./hop run --fast; } >out 2>&1 && fail "--fast"
[[ $(<out) == 'Usage: hop COMMAND'*'Usage: hop check'*'hop: there is no'*'"hop run --help"'* &&
    $(<out) != *baldosa* ]] || fail "$(<out)"

echo "A bad file exits with 1"
printf 'keys\nL\nQ\n' >bad.tsv
refuses 1 'bad.tsv:3: "Q"' run forest --keys bad.tsv --trace
[[ ! -s out ]] || fail "a bad file still gave a trace"
refuses 1 'none.tsv: cannot be read' run forest --keys none.tsv
refuses 1 '.: cannot be read' run forest --keys .
refuses 1 'over the limit of 64 MB' run forest --keys /dev/zero
refuses 1 'no/such.png: cannot be written' run forest --png no/such.png
