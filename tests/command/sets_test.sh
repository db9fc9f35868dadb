#!/usr/bin/env bash
# Tests the commands on LBreakout level sets: sets_test.sh PATH_TO_BALDOSA
set -euo pipefail
# shellcheck source=tests/command/common.sh
source "$(dirname "$0")/common.sh"

# rows FIRST: that row and 17 empty ones.
rows() {
    echo "$1"
    printf '..............\n%.0s' {1..17}
}

# level AUTHOR TITLE BRICKS BONUSES
level() {
    printf 'Level:\n%s\n%s\nBricks:\n%s\nBonus:\n%s\n' "$1" "$2" "$(rows "$3")" "$(rows "$4")"
}

{
    echo Version: 1.00
    level Jürgen 'Café "Sol"' ......dd...... ......b0......
    level '' Rest E............E ..............
    level Ann '' ....a.b.c..... ..............
} | sed 's/$/\r/' | iconv -f UTF-8 -t ISO-8859-1 >Mine
sed '88s/c/Q/' Mine >Damaged

echo "info counts and names the levels, and describes the one that is named"
"$baldosa" info Mine >out
[[ $(<out) == *'"levels": 3,'*'"Café \"Sol\", by Jürgen",'*'"Rest",'*'"Untitled, by Ann"'* ]] ||
    fail "$(<out)"
[[ $("$baldosa" info Mine#3) == *'"author": "Ann",'*'"Bricks",'*'"tiles": 3'* ]] || fail "Mine#3"
refuses 1 'Mine: holds 3 levels; name one as Mine#N' info Mine#4

echo "The bot plays a set through, and its trace does the same"
"$baldosa" run breakout --level Mine --bot --trace >bot.tsv 2>err
[[ $(<err) == $'Level 1 of 3: Café "Sol", by Jürgen\nLevel 2 of 3: Rest\nLevel 3 of 3: Untitled, by Ann' ]] ||
    fail "$(<err)"
[[ $(cut -f3 bot.tsv | uniq | xargs) == 'outcome playing won playing won playing won' ]] || fail wins
"$baldosa" run breakout --level Mine --keys bot.tsv --trace 2>err | cmp - bot.tsv

echo "FILE#N is that level alone, and plays the same once converted"
"$baldosa" run breakout --level Mine#1 --bot --trace >first.tsv 2>err
[[ $(<err) == 'Level 1 of 3'*Jürgen && $(value outcome <first.tsv) == won ]] || fail "$(<err)"
for output in one.tmx one.tmj one.zip; do
    "$baldosa" convert Mine#1 $output
    "$baldosa" run breakout --level $output --bot --trace | cmp - first.tsv
done
grep -qF 'value="Jürgen"' one.tmx || fail "the author"
"$baldosa" convert Mine#2 rest.tmx

echo "check tries each level"
"$baldosa" check Mine rest.tmx >out
[[ $(cut -d';' -f1 out | xargs) == \
    'Mine#1: can be won Mine#2: can be won Mine#3: can be won rest.tmx: can be won' ]] || fail "$(<out)"

echo "render draws one level"
"$baldosa" render Mine#1 -o set.png
"$baldosa" render one.tmx -o map.png && cmp set.png map.png
"$baldosa" render Mine#3 -o other.png
cmp -s set.png other.png && fail "two levels look the same"
refuses 1 '#3 Untitled, by Ann' render Mine -o set.png

echo "A zip's sets are listed among its maps, and one that is alone is played through"
cmake -E tar cf alone.zip --format=zip Mine bot.tsv
"$baldosa" run breakout --level alone.zip --bot --trace 2>err | cmp - bot.tsv
cp Mine Other
cmake -E tar cf mixed.zip --format=zip Other rest.tmx rest_files Mine
[[ $("$baldosa" info mixed.zip) == *'"levels": 7,'*'Mine: Rest",'*'Other: Rest",'*rest.tmx* ]] ||
    fail "a zip of sets"
"$baldosa" run breakout --level mixed.zip#4 --bot --trace 2>err | cmp - first.tsv
[[ $("$baldosa" check mixed.zip#5 mixed.zip#7) == 'mixed.zip#5: can'*'mixed.zip#7: can'* ]] || fail check
refuses 1 'mixed.zip: holds 7 levels' run breakout --level mixed.zip
cmake -E tar cf damaged.zip --format=zip Damaged
refuses 1 'damaged.zip/Damaged:88: level 3' info damaged.zip

echo "A set may come through a pipe"
[[ $("$baldosa" info <(cat Mine)) == *'"levels": 3,'* ]] || fail "a pipe"

echo "Damage stops every command, even for a level before it"
for call in "info Damaged" "check Damaged" "run breakout --level Damaged#1" \
    "render Damaged#1 -o no.png" "convert Damaged#1 no.tmx"; do
    read -ra arguments <<<"$call"
    refuses 1 'Damaged:88: level 3: "Q", in column 9, is no brick' "${arguments[@]}"
    [[ ! -s out ]] || fail "$call printed $(<out)"
done

echo "A set is for Breakout, and is never written over"
refuses 1 'Mine: is a level set for breakout, not for forest' run forest --level Mine
refuses 1 'is a file that the map needs' run breakout --level Mine --png Mine
refuses 1 'is a file that the map needs' render Mine#1 -o Mine
