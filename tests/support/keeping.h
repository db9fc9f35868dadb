// For tests of what the studio stores and downloads.
#pragma once

#include "support/studio.h"

// The cells that are painted on a board, which is an 8x8 map with one tile to paint.
typedef uint64_t Marks;
#define MARK(cell) ((Marks)1 << (cell))

// A sheet of two tiles, each 8 pixels wide and of one colour. Free it.
Buffer sheet_png(Colour left, Colour right);
// A folder's files keep their paths. Loose ones have only their names.
void tab_drop_files(Tab *tab, const Bundle *files, bool are_loose);
void tab_drop_board(Tab *tab, const char *name);
// In the studio, with a new board open.
Tab board_tab(Store *store, const char *name);

void board_mark(Tab *tab, int cell);
Marks board_marks(const Tab *tab);
Marks marks_in(const Buffer *package);
// How many of the stored maps have just these.
int store_count(const Store *store, Marks marks);
// The first whose key starts so. Fails the test if there is none.
Buffer *store_record(const Store *store, const char *prefix);

void tab_blur(Tab *tab);
void tab_focus_again(Tab *tab);
// A slow tab hears all its answers.
void tab_catch_up(Tab *tab);
// Closes it, and opens its address in a new one.
void tab_reload(Tab *tab);

// Free these.
Buffer tab_download(Tab *tab, DownloadKind kind);
Image tab_download_picture(Tab *tab);
Map open_zip(const Buffer *zip);
void check_same_bytes(const Buffer *a, const Buffer *b);
