#!/usr/bin/env bash
# Tests run --bot and check: bot_test.sh PATH_TO_BALDOSA
set -euo pipefail
# shellcheck source=tests/command/common.sh
source "$(dirname "$0")/common.sh"
cp "$project"/docs/example/{blocks.png,hill.tmx} .
sed 's/,0,0,0,0,0,0,0,$/,0,0,0,0,1,0,0,/' hill.tmx >tall_wall.tmx
sed 's/type="goal" x="264" y="112"/type="goal" x="264" y="156"/' hill.tmx >buried.tmx
sed '/type="start"/d' hill.tmx >no_start.tmx
sed '/type="goal"/d' hill.tmx >no_goal.tmx
sed '/name="game"/d' hill.tmx >no_game.tmx

echo "The bot's trace, fed back, wins with the same hashes"
for call in "--level 1-1" "--level 2-3 --set checkpoint=1" "--level random --seed 7" "--level hill.tmx"; do
    read -ra arguments <<<"$call"
    "$baldosa" run platformer "${arguments[@]}" --bot --trace >bot.tsv
    [[ $(value outcome <bot.tsv) == won ]] || fail "$call"
    "$baldosa" run platformer "${arguments[@]}" --keys bot.tsv --trace | cmp - bot.tsv || fail "$call"
done
for game in forest breakout explore; do
    "$baldosa" run $game --bot --trace >bot.tsv
    [[ $(value outcome <bot.tsv) == won ]] || fail $game
    "$baldosa" run $game --keys bot.tsv --trace | cmp - bot.tsv || fail $game
done
[[ $("$baldosa" run platformer --bot --ticks 9 | value tick) == 9 ]] || fail "--ticks"

echo "A bot that cannot win plays as far as it got, says why and fails"
refuses 1 'buried.tmx: cannot be won: walls shut the goal off' \
    run platformer --level buried.tmx --bot --png nearest.png
[[ $(value outcome <out) == playing && $(value tick <out) -gt 60 && -s nearest.png ]] || fail "$(<out)"
refuses 1 'the level has no goal' run platformer --level classic --bot
refuses 1 'undecided: the bot lost' run breakout --bot --set speed=4800 --set lives=1
[[ $(value outcome <out) == lost ]] || fail "$(<out)"
refuses 2 'choose one of --keys and --bot' run platformer --bot --keys bot.tsv

echo "check passes good levels, loose or zipped"
"$baldosa" convert hill.tmx hill.zip
"$baldosa" check hill.tmx hill.zip "$project/assets/platformer/1-2.tmx" >out
[[ $(grep -c ': can be won; the bot takes [0-9]*\.[0-9] seconds$' out) == 3 ]] || fail "$(<out)"
[[ $("$baldosa" check "$project/assets/breakout/classic.tmx") == *': can be won'* ]] || fail "Breakout"

echo "check says what is wrong with each bad level, and goes on to the rest"
refuses 1 'buried.tmx: cannot be won: walls shut the goal off from the start; the nearest was cell (' \
    check buried.tmx
refuses 1 'no_start.tmx:2: the level has no start; add an object' check no_start.tmx
refuses 1 'no_goal.tmx:2: the level has no goal; add an object' check no_goal.tmx
refuses 1 'no_game.tmx:2: the map does not name its game' check no_game.tmx
refuses 1 'nowhere.zip: cannot be read' check nowhere.zip
refuses 1 '2 of 3 failed the check' check no_start.tmx hill.tmx buried.tmx
[[ $(<out) == 'hill.tmx: can be won'* && $(<err) == *no_start.tmx*buried.tmx* ]] || fail "$(<err)"

echo "A zip of several levels stands for each of them"
cmake -E tar cf pack.zip --format=zip blocks.png hill.tmx buried.tmx
refuses 1 '1 of 2 failed the check' check pack.zip
[[ $(<out) == 'pack.zip#2: can be won'* && $(<err) == *buried.tmx* ]] || fail "$(<out) $(<err)"
[[ $("$baldosa" check 'pack.zip#2') == 'pack.zip#2: can be won'* ]] || fail "one of a zip"

echo "Too little patience leaves a level undecided"
refuses 1 'hill.tmx: undecided: the search for a way to win ran out of budget' \
    check hill.tmx --patience 1
refuses 1 'tall_wall.tmx: undecided' check tall_wall.tmx --patience 20000
[[ $(<err) == *'the nearest was cell (14, '*'% of the way'* ]] || fail "$(<err)"

echo "Wrong calls"
[[ $("$baldosa" check --help) == "Usage: baldosa check"* ]] || fail "--help"
refuses 2 'name the level to check' check
refuses 2 '--patience must be a whole number from 1 to 2147483647, not "0"' check hill.tmx --patience 0
