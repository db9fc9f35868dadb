// The inside of the studio, for the files of this folder alone.
#pragma once

#include "studio/edit.h"
#include "studio/gui.h"
#include "studio/library.h"
#include "studio/package.h"
#include "studio/paint.h"
#include "studio/view.h"

// The first few work on tiles.
typedef enum {
    TOOL_BRUSH,
    TOOL_ERASER,
    TOOL_LINE,
    TOOL_RECTANGLE,
    TOOL_FILL,
    TOOL_PICKER,
    TOOL_SELECT,
    TOOL_OBJECTS,
    TOOL_PLACE,
    TOOL_HAND,
    TOOL_PLAY_FROM,
    TOOL_COUNT,
} Tool;

// One press on the map, from when it lands until it lifts.
typedef struct {
    bool is_held;
    Tool tool;
    Pointer began, now;
    Point from, to;               // in the map's pixels
    ivec2s first, previous, cell; // of the layer in use
    bool has_moved, erases_objects;
    Rect selection; // as it was
    Patch lifted;   // from there
    int handle;     // of an object, as object_handle() counts them, or one of those below
    int kept;       // how many objects stay selected, whatever a box takes in
} Stroke;

enum { WHOLE_OBJECTS = -1, BOX_OF_OBJECTS = -2 };

typedef struct {
    const char *hint; // for the status bar
    bool needs_tiles; // on a layer that can be changed
    // Any of these may be nullptr. After the release, the step is committed.
    void (*press)(Studio *studio), (*drag)(Studio *studio), (*release)(Studio *studio);
} ToolSpec;

// Two fingers on the map.
typedef struct {
    int count;
    Pointer fingers[2];
    float spread; // between them, at the present zoom
} Pinch;

// A terrain in the palette.
typedef struct {
    const char *name;
    Tile tile, picture;
    WangColour wang;
} Swatch;

// A word that makes something of a tile.
typedef struct {
    const char *word, *label;
    int trait;
} TileMark;

typedef struct {
    char label[96];
    Glyph glyph;
    Deed deed; // with none, it is a heading
    bool is_on, is_disabled;
} MenuItem;

// It is showing if it has `compose`.
typedef struct {
    void (*compose)(Studio *studio);
    char title[160], words[256];
    Deed accept; // on Enter, or on the button that has this label
    const char *accept_label;
    MenuItem *items;
    Scroll scroll;
    Rect foot;  // for the buttons
    int height; // of what scrolls
    // For those that need them.
    MapKey key;
    const Game *game;
    int row;
    ivec2s size, anchor;
    NewTileset sheet;
    Sprite picture;
    Bundle files; // tilesets that wait for their pictures
    Arena arena;
} Dialog;

// The solver at work on a copy of the map, or what it found.
typedef struct {
    Run run;
    Solver *solver;
    int percent, doubt; // as in an Answer
    ivec2s *trail;      // with no cell twice running
    bool is_won;
} Check;

// The layers have a tab only in a compact window.
typedef enum { TAB_TILES, TAB_OBJECTS, TAB_DETAILS, TAB_LAYERS, TAB_COUNT } PanelTab;
typedef enum { ABOUT_MAP, ABOUT_LAYER, ABOUT_OBJECT, ABOUT_TILE } Subject;
typedef enum { SAVING_DONE, SAVING_SOON, SAVING_FAILED } SavingState;
typedef enum { SHOWS_GRID, SHOWS_MOTION, LIGHTS_LAYER, TAKES_ALL_LAYERS, SWITCHES } Switch;

typedef void Answerer(Studio *studio, int argument, const char *text);

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): there is one, so it goes by subject
struct Studio {
    Desk desk;
    Gui gui;
    double now_ms;
    bool must_draw, must_arrange;
    bool is_editing; // or else it shows the list of maps

    // The user's maps.
    Library library;
    Sheet *covers;     // of the games
    Buffer game_names; // with spaces between
    Scroll home_scroll;
    uint32_t wanted_map; // by the address, until the list comes
    MapKey opening;      // whose zip is being read
    MapKey missed;       // whose zip was not there, until the list says why
    bool opens_copy;
    Buffer *backups; // to restore, when the list comes
    bool holds_page;
    Run making; // a random level

    // The one that is open, if it has a key.
    MapKey key;
    Document document;
    Packer packer;
    uint32_t saved_changes, followed_changes, followed_meanings;
    double unsaved_since_ms;
    bool cannot_pack;
    bool is_downloaded; // since the last try at saving it
    const char *stem;   // of its file, once that has been needed for its name
    const Game *game;   // or nullptr
    Sheet art[MAX_SHEETS];
    View view;

    // What is in hand.
    Tool tool, tool_before;
    const Node *layer;
    const Node **objects;                 // that are selected
    const Node *last_layers[LAYER_IMAGE]; // in use, of each kind; they may be gone
    Patch brush;
    int brush_size;
    Swatch *swatches;
    int swatch;         // that the brush came from, or -1
    const Piece *piece; // to place; nullptr places the brush's tile
    Rect selection;
    Patch clipboard;
    uint32_t clipboard_tilesets; // a hash of those that its tiles are from
    int clipboard_tileset_count;
    const Node **copied_objects;
    ivec2s last_painted;
    bool switches[SWITCHES];

    // Input.
    Stroke stroke;
    Pinch pinch;
    bool holds_space;
    float wheel_zoom; // towards the next level
    Answerer *answerer;
    Deed question;          // of the control that asked
    bool has_just_answered; // by the press that comes next, which must not paint as well

    // The panels.
    PanelTab tab;
    Subject subject;
    bool is_drawer_shut; // which holds them in a compact window
    Scroll scrolls[TAB_COUNT];
    const Node *revealed_layer;
    ivec2s palette_from;          // where a drag across it began
    Rect palette_block;           // that the brush was taken from
    Tile palette_tileset;         // the first id of the tileset which that is in, or zero
    Tile tileset_to_reveal;       // the same, of one to scroll to
    const TileMark *mark;         // that a press on it gives or takes, or nullptr
    const TileKind *hovered_tile; // while it is composed
    Dialog dialog;
    Check check;
    char message[sizeof(Error)];
    bool is_warning;
    double message_ends_ms;
    const char *cursor;
};

static inline Map *studio_map(Studio *studio) {
    return &studio->document.map;
}

static inline bool studio_is_side_view(const Studio *studio) {
    return studio->game && studio->game->kit && studio->game->kit->is_side_view;
}

// message.c
void message_show(Studio *studio, const char *text, bool is_warning);
void message_compose(Studio *studio);
// These are spoken too.
[[gnu::format(printf, 2, 3)]] void studio_say(Studio *studio, const char *format, ...);
// Returns false.
bool studio_warn(Studio *studio, const char *text);
// Shows the cause, without the place in the map's own file, which the user cannot see.
bool studio_fail(Studio *studio, const char *what, const Error *error);

// question.c
// Lets the user edit text over the control that has that deed. The answerer gets its argument.
void studio_ask(Studio *studio, Deed at, const char *text, Answerer *answerer);
void studio_answer(Studio *studio, const char *text, Answering how);

// studio.c
// After anything that the user has done.
void studio_follow_event(Studio *studio);
// Gives the view the room that the window and the drawer now leave it.
void studio_fit_window(Studio *studio);
// Brings the list of controls up to date.
void studio_arrange(Studio *studio);
Scene studio_scene(Studio *studio);

// status.c
void studio_status(Studio *studio, Buffer *text);

// session.c
// Takes over the map and the packer, even on failure. With an empty key, it is a new map.
bool session_open(Studio *studio, Map map, Packer packer, MapKey key, Error *error);
void session_close(Studio *studio);
// These show why, if they fail.
bool session_commit(Studio *studio);
bool session_settle(Studio *studio);
// Call it after anything that may have changed the document.
void session_follow(Studio *studio);
// nullptr if it has none.
const char *title_given(const Map *map);
// The open map's title, or else the name of its file.
const char *session_name(Studio *studio);
// The layer in use, or nullptr if that is a group.
const Layer *session_layer(const Studio *studio);
// Returns whether the layer in use, or else the topmost of that kind, can be changed.
bool session_reach_layer(Studio *studio, LayerKind kind);
bool session_copy_map(Studio *studio, Map *copy, Error *error);

// saving.c
void saving_update(Studio *studio);
// Whether the open map has changes that have not been handed to the library.
bool saving_is_due(const Studio *studio);
void saving_save(Studio *studio);
// Whether or not it is due, as a version of that map which replaces `old`.
void saving_save_as(Studio *studio, uint32_t map, MapKey old);
// Has the page ask before it closes, for as long as work would be lost.
void saving_guard_page(Studio *studio);
SavingState saving_state(const Studio *studio);
// Whether the open map, if any, is safe to close.
bool saving_finish(Studio *studio);

// recall.c
// Warns if it is not among the maps any more.
const Card *recall_find(Studio *studio, MapKey key);
void recall_open(Studio *studio, MapKey key, bool as_copy);
// Puts the open map, or the list, in the address.
void recall_name_place(Studio *studio, bool is_new_step);
void recall_show_place(Studio *studio, const char *place);
void recall_storage_ended(Studio *studio, const char *name, bool failed);

// sources.c
void sources_offer(Studio *studio, int index);
// Opens a map as a new one, and takes it over. A copy says so in its title.
bool sources_open(Studio *studio, Map map, Packer packer, bool is_copy, Error *error);
bool sources_take_map(Studio *studio, Map map, Error *error);
void sources_update(Studio *studio);

// downloads.c, bake.c, embed.c and backup.c
typedef enum { AS_ZIP, AS_TMX, AS_TMJ, AS_PNG } DownloadKind;
void download_offer(Studio *studio, int unused);
// Turns the studio's own templates into whole sets of tiles, in a document that is thrown away.
bool bake_templates(Document *document, Error *error);
// For such a document too. Its meaning is stale afterwards, and it is fit only to be written.
bool embed_supplied(Document *document, Error *error);
void backup_begin(Studio *studio, int unused);
void backup_finish(Studio *studio, bool failed);
// All that are waiting.
void backup_restore(Studio *studio);

// sharing.c and trim.c
void share_offer(Studio *studio, int unused);
// In a copy of the map, which is then fit only to be sent.
bool trim_pictures(Map *map, const Game *game, Error *error);

// trial.c
// A copy of the open map, if it has a game.
bool trial_copy_map(Studio *studio, Map *copy, Error *error);
void trial_play(Studio *studio, int unused);
void trial_play_from(Studio *studio, Point pixel);
void trial_check(Studio *studio, int unused);
void trial_update(Studio *studio);
void trial_forget(Studio *studio);

// commands.c
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order that its table reads best
typedef struct {
    const char *name;
    const char *keys; // with spaces between
    Glyph glyph;
    Deed deed;
    bool (*can)(Studio *studio);
    bool (*is_on)(const Studio *studio, int argument);
    bool repeats; // while its key is held
} Order;

// It ends with a nameless one. One with no deed is a heading on the sheet of shortcuts.
extern const Order studio_orders[];
void order_pick_files(Studio *studio, int unused);
const Order *order_named(const char *name);
const char *tool_name(Tool tool);
Control order_control(Studio *studio, const Order *order);
void order_button(Studio *studio, Rect rect, const char *name);
// With its name, at the right end of a bar.
void order_plate(Studio *studio, Rect *bar, const char *name, bool is_main);

// orders_menu.c
// The button that stands in for whatever a compact window has no room for.
void orders_menu_button(Studio *studio, Rect rect);

// bars.c
void bars_compose_top(Studio *studio, Rect bar);
void bars_compose_second(Studio *studio, Rect bar);
// In a row or a column, as many as fit.
void bars_compose_tools(Studio *studio, Rect bar);
// What can be done to a selection, over the top left of the map.
void bars_compose_floating(Studio *studio, Rect view);
void bars_compose_status(Studio *studio, Rect bar);
void bars_compose_brush_size(Studio *studio, Rect rect);

// minimap.c
// In pixels.
ivec2s minimap_room(const Studio *studio);
void minimap_compose(Studio *studio);

// keys.c and events.c
bool keys_take(Studio *studio, Key key);
void events_point(Studio *studio, Pointer pointer);
void events_wheel(Studio *studio, Wheel wheel);
// A stroke that is not kept is undone.
void events_end_stroke(Studio *studio, bool keeps);
bool events_hover_cell(Studio *studio, ivec2s *cell);

// tools.c
extern const ToolSpec studio_tools[TOOL_COUNT];
void tool_choose(Studio *studio, int tool);
// Frees the shape. A nullptr layer means all of them.
void tool_paint(Studio *studio, const Node *layer, Ink ink, Rect *shape);
void tool_fill_view(Studio *studio, int unused);
// The cells that the brush covers, with the pointer at one.
Rect tool_footprint(const Studio *studio, ivec2s cell);
ivec2s tool_cell_at(const Studio *studio, Point pixel);
Rect cells_between(ivec2s a, ivec2s b);

// brush.c
// Both take over the patch, and move to a tool that paints. The second is for the palette, and also
// moves to the layer that the tiles belong on.
void brush_hold(Studio *studio, Patch patch);
void brush_take(Studio *studio, Patch patch, int swatch);
void brush_take_swatch(Studio *studio, int swatch);
void brush_take_next_swatch(Studio *studio, int unused);
void brush_list_swatches(Studio *studio);
// The one in hand, or nullptr.
const Swatch *brush_swatch(const Studio *studio);
void brush_resize(Studio *studio, int step);
Ink brush_ink(const Studio *studio, ivec2s anchor);

// marks.c
extern const TileMark tile_marks[];
// How many of them the map's game reads.
int marks_count(const Studio *studio);
// Starts marking tiles in the palette, or stops.
void marks_switch(Studio *studio, int unused);
bool marks_has(Studio *studio, const TileKind *kind);
// Turns the mark over for the first, and makes the rest the same. They are one of stb's arrays.
void marks_toggle(Studio *studio, const TileKind *first, const TileKind **tiles);

// spelling.c
// Appends a sentence on a class that the game does not know, if the map has one. Its object, if it
// has one, becomes the selection.
void spelling_doubt(Studio *studio, Buffer *words);

// tilesets.c
// Takes a picture or tilesets that came with no map, and returns whether that is what they are.
bool tilesets_take(Studio *studio, Bundle *files);
// Takes up the first tile of one that has just been added.
void tilesets_show(Studio *studio, const Node *element);

// selection.c
void selection_press(Studio *studio);
void selection_drag(Studio *studio);
void selection_all(Studio *studio, int selects);
bool selection_exists(Studio *studio);
bool selection_can_paste(Studio *studio);
void selection_copy(Studio *studio, int cuts);
void selection_paste(Studio *studio, int unused);
void selection_delete(Studio *studio, int unused);
void selection_duplicate(Studio *studio, int unused);
// The selected cells or objects, or else the brush.
void selection_turn(Studio *studio, int turn);

// objects.c
int objects_count(const Studio *studio);
const MapObject *objects_at(const Studio *studio, int index);
// The one whose details are shown, or nullptr.
const Node *objects_last(const Studio *studio);
bool objects_has(const Studio *studio, const MapObject *object);
// That one alone, or none.
void objects_select(Studio *studio, const Node *object);
void objects_toggle(Studio *studio, const MapObject *object);
// Those that touch some of the map's pixels.
void objects_add_within(Studio *studio, Rect pixels);
// Lets go of those that are no longer in the map.
void objects_follow(Studio *studio);
// Says so if any is on a layer that is locked or hidden.
bool objects_can_change(Studio *studio);
const MapObject *object_under(Studio *studio, Point pixel);
// How near a press must be to something, in the map's pixels.
int object_reach(const Studio *studio);

// object_tool.c and place_tool.c
void object_press(Studio *studio);
void object_drag(Studio *studio);
void object_release(Studio *studio);
// The map's pixels that a drag from an empty place covers.
Rect object_box(const Stroke *stroke);
void object_move_by_cells(Studio *studio, const MapObject *object, ivec2s from, ivec2s to);
void object_turn(Studio *studio, const MapObject *object, Turn turn);
// The map's pixels round it and its piece.
Rect object_bounds(Studio *studio, const MapObject *object);
// A point to drag, in the map's pixels: the corner that sizes it, or else each of its points and
// then the middle of each line. Returns false after the last.
bool object_handle(Studio *studio, const MapObject *object, int index, Point *pixel);
void place_drag(Studio *studio);
// Where in a cell something that is only a point stands.
Point place_in_cell(const Studio *studio, ivec2s cell);

// overlay.c
void overlay_draw(Studio *studio);

// The panels: editor.c, home.c, layers_panel.c, palette.c, pieces_panel.c and details_panel.c
void editor_compose(Studio *studio);
// Returns the part of the window that is left for the map.
Rect editor_view_area(const Studio *studio);
// At the bottom of which a message goes.
Rect editor_notice_area(const Studio *studio);
// It opens the drawer too.
void editor_show_tab(Studio *studio, PanelTab tab);
void home_compose(Studio *studio);
// How much of a panel they take, when the tabs are under them.
int layers_height(Studio *studio, int panel_height);
void layers_compose(Studio *studio, Rect area);
// A tool that needs another kind of layer goes back to the one of that kind that was last in use.
void layers_remember(Studio *studio);
void layers_recall(Studio *studio, LayerKind kind);
// The same, and then returns whether it can be changed.
bool layers_reach(Studio *studio, LayerKind kind);
void layers_add(Studio *studio, int kind);
void layers_move(Studio *studio, int upwards);
void layers_step(Studio *studio, int upwards);
void layers_rename(Studio *studio, int unused);
void layers_delete(Studio *studio, int unused);
typedef enum { FLAG_VISIBLE, FLAG_LOCKED } LayerFlag;
void layers_toggle(Studio *studio, int flag);
void palette_compose(Studio *studio, Rect area);
const char *tile_name(const TileKind *kind);
void pieces_compose(Studio *studio, Rect area);
void details_compose(Studio *studio, Rect area);

// dialog.c
void dialog_close(Studio *studio, int unused);
void dialog_open(Studio *studio, void (*compose)(Studio *), const char *title);
// As much of a width as the window leaves for what is inside one.
int dialog_width(const Studio *studio, int wanted);
// Between these goes what is inside, in the room that is returned. It scrolls if it is too tall.
Rect dialog_begin(Studio *studio, ivec2s size);
void dialog_end(Studio *studio);
// A list of things to do. Choosing one closes it, though its other fields last through the deed.
void dialog_open_menu(Studio *studio, const char *title, const char *words);
MenuItem *dialog_add_item(Studio *studio, Glyph glyph, const char *label, Deed deed);
// A whole number that can be typed. The answerer gets `argument`.
void dialog_number(Studio *studio, Rect row, const char *label, int value, Deed edit);
void dialog_ask_number(Studio *studio, Deed edit, int value, Answerer *answerer);
// Says what is wrong with one that is out of range.
bool dialog_read_number(Studio *studio, const char *text, int least, int most, int *number);
// Gives it a button, with Cancel beside it.
void dialog_set_button(Studio *studio, const char *label, Deed deed);

// shortcuts_dialog.c, resize_dialog.c and picture_dialog.c
void shortcuts_open(Studio *studio, int unused);
void resize_open(Studio *studio, int unused);
void picture_open(Studio *studio, Asset file);
