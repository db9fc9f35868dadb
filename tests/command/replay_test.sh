#!/usr/bin/env bash
# Tests replays, levels' codes and exported games: replay_test.sh PATH_TO_BALDOSA
set -euo pipefail
# shellcheck source=tests/command/common.sh
source "$(dirname "$0")/common.sh"

cp "$project"/docs/example/{hill.tmx,blocks.png} .
stored=$project/tests/stored

# replays_alike ARGUMENT...: for `run`. It leaves the trace in "ran", and a.replay.
replays_alike() {
    "$baldosa" run "$@" --trace --png ran.png --record a.replay >ran 2>err
    "$baldosa" replay a.replay --trace --png seen.png >seen
    cmp ran seen || fail "the trace of $*"
    cmp ran.png seen.png || fail "the frame of $*"
}

awk 'BEGIN {
    print "keys\tpointer_x\tpointer_y"
    split("R RA RU D LU P - R", keys, " ")
    for (i = 0; i < 640; i++) print keys[int(i / 10) % 8 + 1] "\t" (i % 50 ? i * 7 % 90 "\t400" : "-\t-")
}' >keys.tsv

echo "a replay gives its run's trace and frame, in each game, through pauses and past a loss"
for game in platformer forest explore; do
    replays_alike $game --seed 9 --keys keys.tsv --ticks 300
done
replays_alike breakout --set lives=1 --set speed=2000 --keys keys.tsv
[[ $(cut -f3 ran | uniq | xargs) == *"lost playing"* ]] || fail "no game followed a loss"
[[ $("$baldosa" replay a.replay) == "$(sed -n '1p;$p' ran)" ]] || fail "the last row"

echo "and on a level of a set"
{
    printf 'Level:\nAna\nFirst\nBricks:\n......dd......\n'
    printf '..............\n%.0s' {1..17}
    echo Bonus:
    printf '..............\n%.0s' {1..18}
} >one
cat one one >Two
replays_alike breakout --level Two#2 --ticks 400
refuses 2 "a replay is of one level; name it as Two#N" run breakout --level Two --record b.replay

echo "and on one's own level, which it carries, even from a link in a Windows text file"
replays_alike platformer --level hill.tmx --bot
mkdir away
printf '\xef\xbb\xbfhttps://example.org/#%s\r\n' "$(<a.replay)" >away/link.txt
[[ $(cd away && "$baldosa" replay link.txt | value outcome) == won ]] || fail "the link"

echo "a level's code stands in for its map"
"$baldosa" convert hill.tmx away/hill.level
"$baldosa" run platformer --level away/hill.level --bot --trace | cmp - ran
"$baldosa" convert away/hill.level away/back.tmx
cmp blocks.png away/back_files/blocks.png
[[ $("$baldosa" check "$stored/1-no-game.level") == *"can be won"* ]] || fail "its game"

echo "an exported game is the page with the level's title and code"
slot='<script id="level" type="text/plain">'
echo "<title>Old</title>$slot</script></html>" >page.html
sed 's|<properties>|&<property name="title" value="\&lt;/script> Café"/>|' hill.tmx >titled.tmx
export BALDOSA_PAGE=page.html
"$baldosa" convert titled.tmx titled.level
"$baldosa" convert titled.level game.html
[[ $(<game.html) == "<title>&#60;/script&#62; Café</title>$slot$(<titled.level)</script></html>" ]] ||
    fail "$(<game.html)"
BALDOSA_PAGE=hill.tmx refuses 1 "hill.tmx: it is not a whole page" convert titled.tmx b.html
BALDOSA_PAGE=none.html refuses 1 "none.html: cannot be read" convert titled.tmx b.html
sed '/type="start"/d' hill.tmx >startless.tmx
refuses 1 "has no start" convert startless.tmx b.level

echo "what cannot be played says why, and prints no rows"
refuses 1 "cannot be played, because it was played by version 0.7" \
    replay "$stored/1-other-rules.replay" --trace --png b.png
[[ $(<err) == *"Platformer, 1-1. Won: Time 0:25.68"* && ! -s out ]] || fail "$(cat err out)"
head -c 300 a.replay >cut.replay
refuses 1 "cut.replay: it has been cut short or altered" replay cut.replay
head -c 300 titled.level >cut.level
refuses 1 "cut.level: it has been cut short or altered" info cut.level
refuses 1 "titled.level: it is a level, not a replay" replay titled.level
refuses 1 "a.replay: it is a replay, not a level" info a.replay
refuses 1 "none.replay: cannot be read" replay none.replay
refuses 2 "replay to play" replay
refuses 1 "none/b.replay: cannot be written" run platformer --level hill.tmx --record none/b.replay
[[ -z $(compgen -G 'b.*') ]] || fail "a failure left a file"

echo "no output replaces an input, or another output"
inputs=(a.replay keys.tsv hill.tmx blocks.png titled.level page.html Two)
before=$(cksum "${inputs[@]}")
refuses 1 "is the replay" replay a.replay --png ./a.replay
refuses 1 "is the keys file" run breakout --keys keys.tsv --record keys.tsv
refuses 1 "that the map needs" run platformer --level hill.tmx --record hill.tmx
refuses 1 "that the map needs" run platformer --level hill.tmx --record blocks.png
refuses 1 "that the map needs" run breakout --level Two#1 --record Two
refuses 1 "that the map needs" convert titled.level titled.level
refuses 1 "is the page that games are exported from" convert hill.tmx ./page.html
refuses 1 "is the replay" run platformer --level hill.tmx --record both --png ./both
[[ $(cksum "${inputs[@]}") == "$before" ]] || fail "an input has changed"
