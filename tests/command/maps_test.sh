#!/usr/bin/env bash
# Tests the commands that take maps, on real files: maps_test.sh PATH_TO_BALDOSA
set -euo pipefail
# shellcheck source=tests/command/common.sh
source "$(dirname "$0")/common.sh"
mkdir -p "my game/máps" "my game/Art" other
cp "$project/docs/example/blocks.png" "my game/Art/Blöcks.png"
map="my game/máps/hill.tmx"

# refer PATH: the example level, naming its image in that way.
refer() {
    sed "s|blocks.png|${1//\\/\\\\}|" "$project/docs/example/hill.tmx" >"$map"
}

# keys LETTERS COUNT...: a keys file.
keys() {
    echo keys
    while (($#)); do
        for _ in $(seq "$2"); do echo "$1"; done
        shift 2
    done
}

echo "The documented example hurts a walker and is won by jumping"
refer ../Art/Blöcks.png
keys R 120 >walk.tsv
keys R 60 RA 15 R 70 >jump.tsv
[[ $("$baldosa" run platformer --level "$map" --keys walk.tsv | value deaths) == 1 ]] || fail walk
[[ $("$baldosa" run platformer --level "$map" --keys jump.tsv | value outcome) == won ]] || fail jump
refuses 1 'is for "platformer", not for forest' run forest --level "$map"
refuses 1 "nowhere.tmx: cannot be read" run platformer --level nowhere.tmx
[[ $("$baldosa" info "$map") == *'"levels": 1,'*'"game": "platformer"'* ]] || fail info

echo "A Windows path or other letter case finds the file, and is saved as it really is"
"$baldosa" render "$map" -o right.png
for reference in '..\art\BLÖCKS.PNG' 'C:\Users\Me\game\Art\Blöcks.png' /home/me/Art/Blöcks.png; do
    refer "$reference"
    "$baldosa" convert "$PWD/$map" other/hill.tmj
    grep -qF '"../my game/Art/Blöcks.png"' other/hill.tmj || fail "$reference"
    "$baldosa" render other/hill.tmj -o again.png && cmp right.png again.png
done

cp "my game/Art/Blöcks.png" "my game/Art/blöcks.png"
refer ../Art/BLÖCKS.png
refuses 1 "could be either Blöcks.png or blöcks.png" info "$map"
rm "my game/Art/blöcks.png"

echo "Only a plain file that the map names is read"
mkfifo "my game/máps/pipe.png"
refer "$PWD/my game/Art/Blöcks.png"
[[ $("$baldosa" info <(cat "$map")) == *'"game": "platformer"'* ]] || fail "a map in a pipe"
refer pipe.png
refuses 1 "hill.tmx:10: the image my game/máps/pipe.png is missing" info "$map"
refer ../../walk.tsv
refuses 1 "walk.tsv: is not a whole PNG" convert "$map" leak.zip
refer ../Art/Blöcks.png

echo "A zip is the same each time, stands alone, and unpacks beside the map"
"$baldosa" convert "$map" a.zip
"$baldosa" convert a.zip b.zip && cmp a.zip b.zip
mv "my game" moved
[[ $("$baldosa" run platformer --level a.zip#1 --keys jump.tsv | value outcome) == won ]] || fail zip
refuses 1 "holds 1 level" info a.zip#2
"$baldosa" convert a.zip other/out.tmx
cmp moved/Art/Blöcks.png other/out_files/Art/Blöcks.png
"$baldosa" render other/out.tmx -o again.png && cmp right.png again.png
echo "someone's work" >other/out_files/Art/Blöcks.png
refuses 1 "is there already, and differs" convert a.zip other/out.tmx
mv moved "my game"

echo "A write that fails leaves the old file whole"
for output in old.tmx old.tmj old.zip old.png; do
    echo old >$output
    call=(convert "$map" "$output")
    [[ $output == *.png ]] && call=(render "$map" -o "$output")
    message=$(ulimit -f 0 && "$baldosa" "${call[@]}" 2>&1) && fail "$output was written"
    [[ $message == *"$output: cannot be written"* && $(<$output) == old ]] || fail "$message"
done
[[ $(echo old.*) == "old.png old.tmj old.tmx old.zip" ]] || fail "a draft was left"
cp "my game/Art/Blöcks.png" "my game/máps/image.json"
refer image.json
refuses 1 "is a file that the map needs" convert "$map" "my game/máps/image.json"
refuses 1 "is a file that the map needs" render "$map" -o "my game/máps/image.json"
refuses 1 "is a file that the map needs" run platformer --level "$map" --png "$map"
refuses 1 "is a file that the map needs" convert a.zip a.zip

echo "A zip opens again whatever the map was called, and file properties keep their meaning"
sed 's|name="game"|name="tune" type="file" value="a.ogg"/><property &|' "$map" >"$map.bak"
"$baldosa" convert "$map.bak" odd.zip && "$baldosa" convert odd.zip odd.tmx
grep -qF 'value="a.ogg"' odd.tmx || fail "the file property"

echo "Wrong calls"
for command in info render convert; do
    [[ $("$baldosa" $command --help) == "Usage: baldosa $command"* ]] || fail "$command --help"
    refuses 2 "name the" $command
done
refuses 2 "with -o" render "$map"
refuses 2 "must end in .tmx" convert "$map" out.txt
refuses 2 '"c" is extra' convert a b.tmx c
