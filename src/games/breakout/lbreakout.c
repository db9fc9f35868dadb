// Reads LBreakout's level sets. After an optional "Version:" line, each level is "Level:", its
// author, its title, "Bricks:", 18 rows of 14 cells, "Bonus:" and 18 more rows.
#include "games/breakout/state.h"

#include "base/string.h"
#include "map/fields.h"
#include "play/level.h"
#include "play/set.h"

#include <string.h>
#include <strings.h>

// In the order of the tiles of bricks.tsx and bonuses.tsx.
#define BRICK_LETTERS "defghijkabcxyzv*!E#@"
#define BONUS_LETTERS "012345+-lb?j!&gs><d~}{wc*Wmpf"
// Bricks that grew while the level was being made, which are like those of the small letters.
#define GROWN_LETTERS "FGHIJK"

enum { LEVELS_A_SCENE = 3, LEVELS_A_CHAPTER = 5, CHAPTERS = 4, MOST_CREDIT_LINES = 8 };
enum { LAYER_OF_BRICKS = 1, LAYER_OF_BONUSES };

typedef struct {
    LevelSet *set;
    char *rest;
    int line; // the number of the last that was taken
    Error *error;
} Reader;

static bool recognises(const char *start) {
    const char *first = start + strspn(start, "\xef\xbb\xbf\xfe\xff \t\r\n");
    if (*first == '<' || *first == '{') return false;
    for (const char *at = first; *at; at++)
        if ((at == first || strchr("\r\n \t", at[-1])) &&
            (strncasecmp(at, "Level:", 6) == 0 || strncasecmp(at, "Bricks:", 7) == 0))
            return true;
    return strncasecmp(first, "Version:", 8) == 0;
}

// Without the spaces at its end, or nullptr at the end of the file.
static char *take_line(Reader *reader) {
    char *line = reader->rest;
    if (!line || !*line) return nullptr;
    reader->rest = string_split(line, '\n');
    reader->line++;
    for (char *end = line + strlen(line); end > line && end[-1] == ' ';)
        *--end = '\0';
    return line;
}

static char *take_filled_line(Reader *reader) {
    char *line = take_line(reader);
    while (line && !*line)
        line = take_line(reader);
    return line;
}

static bool is_keyword(const char *line, const char *keyword) {
    return line && strncasecmp(line + strspn(line, " "), keyword, strlen(keyword)) == 0;
}

// Starts a message with the place, for the cause to be added to.
static Error *complain(const Reader *reader) {
    error_set(reader->error, ERROR_DATA, "%s:%d: level %d: ", reader->set->path,
              int_max(reader->line, 1), reader->set->count + 1);
    return reader->error;
}

static bool expected(const Reader *reader, const char *wanted, const char *line) {
    if (line) error_append(complain(reader), "expected %s, but found \"%.40s\"", wanted, line);
    else error_append(complain(reader), "expected %s, but the file ends", wanted);
    return false;
}

// Either line may be empty, so blank lines among them are skipped only if that leaves no doubt.
static bool read_credits(Reader *reader, SetLevel *level) {
    const char *lines[MOST_CREDIT_LINES] = {};
    const char *filled[2] = {"", ""};
    int count = 0;
    int filled_count = 0;
    for (const char *line = take_line(reader); count < 2 || !is_keyword(line, "Bricks:");
         line = take_line(reader)) {
        if (line && count < 2 && is_keyword(line, "Bricks:") && !line[strlen("Bricks:")])
            return expected(reader, "a line for the author and one for the title", line);
        if (!line || count == MOST_CREDIT_LINES || (*line && filled_count == 2))
            return expected(reader, count < 2 ? "the author and the title" : "\"Bricks:\"", line);
        lines[count++] = line + strspn(line, " ");
        if (*line) filled[filled_count++] = lines[count - 1];
    }
    level->author = count == 2 ? lines[0] : filled[0];
    level->title = count == 2 ? lines[1] : filled[1];
    if (count == 2 || filled_count != 1) return true;
    error_append(complain(reader),
                 "among the blank lines, \"%.40s\" may be the author or the title", filled[0]);
    return false;
}

static bool read_row(Reader *reader, const char *noun, const char *letters, char *cells) {
    const char *row = take_filled_line(reader);
    bool is_early = is_keyword(row, "Bonus:") || is_keyword(row, "Level:");
    if (!row || is_early || strlen(row) < MOST_COLUMNS)
        return expected(reader, "18 rows of 14 cells", row);
    for (int x = 0; x < MOST_COLUMNS; x++) {
        cells[x] = row[x];
        if (row[x] == '.' || strchr(letters, row[x])) continue;
        const char *after = row + x;
        string_next_code_point(&after);
        error_append(complain(reader), "\"%.*s\", in column %d, is no %s", (int)(after - row - x),
                     row + x, x + 1, noun);
        return false;
    }
    return true;
}

static bool read_rows(Reader *reader, const char *noun, const char *letters, char *cells) {
    for (char *row = cells; row < cells + MOST_BRICKS; row += MOST_COLUMNS)
        if (!read_row(reader, noun, letters, row)) return false;
    return true;
}

static bool read_level(Reader *reader, const char *line) {
    char cells[2 * MOST_BRICKS + 1] = "";
    SetLevel level = {.cells = cells};
    if (!is_keyword(line, "Level:")) return expected(reader, "\"Level:\"", line);
    if (!read_credits(reader, &level) ||
        !read_rows(reader, "brick", BRICK_LETTERS GROWN_LETTERS, cells))
        return false;
    line = take_filled_line(reader);
    if (!is_keyword(line, "Bonus:")) return expected(reader, "\"Bonus:\"", line);
    return read_rows(reader, "bonus", BONUS_LETTERS, cells + MOST_BRICKS) &&
           set_add(reader->set, level, reader->error);
}

static bool read_set(LevelSet *set, char *text, Error *error) {
    Reader reader = {.set = set, .error = error};
    reader.rest = text;
    const char *line = take_filled_line(&reader);
    if (is_keyword(line, "Version:")) line = take_filled_line(&reader);
    for (; line || !set->count; line = take_filled_line(&reader))
        if (!read_level(&reader, line)) return false;
    return true;
}

static void paint(const Map *map, int layer, const char *letters, const char *cells) {
    Tile first = map->tilesets[layer - LAYER_OF_BRICKS]->first;
    for (int i = 0; i < MOST_BRICKS; i++) {
        bool is_grown = strchr(GROWN_LETTERS, cells[i]);
        const char *found = strchr(letters, is_grown ? cells[i] - 'A' + 'a' : cells[i]);
        map->layers[layer].cells.tiles[i] = found ? first + (Tile)(found - letters) : 0;
    }
}

// A level is painted over one of the campaign's, for its tilesets, its backdrop and its tune.
static bool open_level(const LevelSet *set, int index, Map *map, Error *error) {
    int scene = index / LEVELS_A_SCENE % CHAPTERS * LEVELS_A_CHAPTER;
    if (!level_open_asset(map, set->game, breakout_levels[scene].file, error)) return false;
    const char *cells = set->contents[index].cells;
    paint(map, LAYER_OF_BRICKS, BRICK_LETTERS, cells);
    paint(map, LAYER_OF_BONUSES, BONUS_LETTERS, cells + MOST_BRICKS);
    property_set(&map->arena, map_root(map), "pace", "120");
    property_set(&map->arena, map_root(map), "hint", "");
    if (strspn(cells, ".E#@") >= MOST_BRICKS)
        property_set(&map->arena, map_root(map), "interlude", "true");
    return true;
}

const SetFormat lbreakout_format = {recognises, read_set, open_level};
