#include "play/keys_file.h"

#include "base/string.h"

#include <string.h>
#include <strings.h>

enum { KEYS, POINTER_X, POINTER_Y, COLUMNS };
enum { ABSENT = -1 };

static const char *const column_names[COLUMNS] = {"keys", "pointer_x", "pointer_y"};

typedef struct {
    const char *name;
    Error *error;
    char *rest;
    int line;
    int columns[COLUMNS]; // where each is in a row
} Reader;

// The next line with anything on it, whichever way lines end.
static char *next_line(Reader *reader) {
    while (*reader->rest) {
        char *line = reader->rest;
        char *end = line + strcspn(line, "\r\n");
        reader->rest = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        reader->line++;
        *end = '\0';
        if (line[strspn(line, " \t")]) return line;
    }
    return nullptr;
}

// Takes the next cell off a line, without the spaces or quotes that a spreadsheet may add.
static char *next_cell(char **line) {
    char *cell = *line;
    *line = string_split(cell, '\t');
    cell += strspn(cell, " \"");
    for (char *end = cell + strlen(cell); end > cell && strchr(" \"", end[-1]);)
        *--end = '\0';
    return cell;
}

static bool read_header(Reader *reader) {
    char *line = next_line(reader);
    if (!line)
        return error_set(reader->error, ERROR_DATA,
                         "%s:1: the file is empty; it needs a header with a \"keys\" column",
                         reader->name);
    for (int index = 0; line; index++) {
        char *cell = next_cell(&line);
        for (char *gap = cell; (gap = strpbrk(gap, " -"));)
            *gap = '_'; // or "Pointer X" would be ignored without a word
        for (int i = 0; i < COLUMNS; i++) {
            if (strcasecmp(cell, column_names[i]) != 0) continue;
            if (reader->columns[i] != ABSENT)
                return error_set(reader->error, ERROR_DATA, "%s:%d: two columns are named \"%s\"",
                                 reader->name, reader->line, column_names[i]);
            reader->columns[i] = index;
        }
    }
    if (reader->columns[KEYS] == ABSENT)
        return error_set(reader->error, ERROR_DATA,
                         "%s:%d: the header has no \"keys\" column (the first line names the "
                         "columns, with tabs between them)",
                         reader->name, reader->line);
    if ((reader->columns[POINTER_X] == ABSENT) != (reader->columns[POINTER_Y] == ABSENT))
        return error_set(reader->error, ERROR_DATA,
                         "%s:%d: the header needs both pointer_x and pointer_y, or neither",
                         reader->name, reader->line);
    return true;
}

static bool is_blank(const char *cell) {
    return !cell || !*cell || strcmp(cell, "-") == 0;
}

static bool read_buttons(const Reader *reader, const char *cell, Input *input) {
    if (!cell || !*cell)
        return error_set(reader->error, ERROR_DATA,
                         "%s:%d: there are no keys in column %d; write - for none", reader->name,
                         reader->line, reader->columns[KEYS] + 1);
    if (is_blank(cell)) return true;
    for (const char *letter = cell; *letter; letter++) {
        if (!button_of_letter(*letter))
            return error_set(reader->error, ERROR_DATA,
                             "%s:%d: \"%.40s\" is not a set of keys; use the letters %s, or - for "
                             "none",
                             reader->name, reader->line, cell, BUTTON_LETTERS);
        input->buttons |= button_of_letter(*letter);
    }
    return true;
}

static bool read_pointer(const Reader *reader, const char *const cells[COLUMNS], Input *input) {
    input->has_pointer = !is_blank(cells[POINTER_X]) || !is_blank(cells[POINTER_Y]);
    for (int i = POINTER_X; input->has_pointer && i <= POINTER_Y; i++) {
        const char *cell = cells[i] ? cells[i] : "";
        int64_t value = 0;
        if (!string_to_number(cell, -POINTER_LIMIT, POINTER_LIMIT, &value))
            return error_set(reader->error, ERROR_DATA,
                             "%s:%d: %s must be a whole number from %d to %d, not \"%.40s\"",
                             reader->name, reader->line, column_names[i], -POINTER_LIMIT,
                             POINTER_LIMIT, cell);
        input->pointer.raw[i - POINTER_X] = (int)value;
    }
    return true;
}

static bool read_row(const Reader *reader, char *line, Input *input) {
    const char *cells[COLUMNS] = {};
    for (int index = 0; line; index++) {
        const char *cell = next_cell(&line);
        for (int i = 0; i < COLUMNS; i++)
            if (reader->columns[i] == index) cells[i] = cell;
    }
    return read_buttons(reader, cells[KEYS], input) && read_pointer(reader, cells, input);
}

bool keys_file_parse(KeysFile *keys, const char *name, Buffer *text, Error *error) {
    *keys = (KeysFile){};
    buffer_add(text, "", 0);
    size_t length = strlen(text->bytes);
    if (length != text->size)
        return error_set(error, ERROR_DATA,
                         "%s: byte %zu is zero, so this is UTF-16 or not text; save it as UTF-8",
                         name, length + 1);
    Reader reader = {name, error, text->bytes, 0, {ABSENT, ABSENT, ABSENT}};
    if (strncmp(reader.rest, "\xef\xbb\xbf", 3) == 0) reader.rest += 3;
    if (!read_header(&reader)) return false;

    Buffer ticks = {};
    for (char *line = nullptr; (line = next_line(&reader));) {
        Input input = {};
        if (!read_row(&reader, line, &input)) {
            buffer_free(&ticks);
            return false;
        }
        buffer_add(&ticks, &input, sizeof input);
    }
    *keys = (KeysFile){(Input *)ticks.bytes, ticks.size / sizeof(Input)};
    return true;
}

void keys_file_free(KeysFile *keys) {
    free(keys->ticks);
    *keys = (KeysFile){};
}
