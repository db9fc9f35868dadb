// Every command, in menus by the headings of their table.
#include "studio/state.h"

#include "base/memory.h"

static void add_order(Studio *studio, const Order *order) {
    Control control = order_control(studio, order);
    MenuItem *item = dialog_add_item(studio, order->glyph ? order->glyph : GLYPH_BLANK, order->name,
                                     order->deed);
    item->is_on = control.is_on;
    item->is_disabled = control.is_disabled;
}

static void open_section(Studio *studio, int heading) {
    dialog_open_menu(studio, studio_orders[heading].name, "");
    for (const Order *order = &studio_orders[heading + 1]; order->deed.run; order++)
        add_order(studio, order);
}

static void open_menu(Studio *studio, int) {
    static const char *const names[2][3] = {{"Open files", "Back up", "Restore"},
                                            {"Your maps", "Share", "Download"}};
    dialog_open_menu(studio, studio->is_editing ? session_name(studio) : "Map Studio", "");
    for (int i = 0; i < COUNT(names[0]); i++)
        add_order(studio, order_named(names[studio->is_editing][i]));
    for (int i = 0; studio->is_editing && studio_orders[i].name; i++)
        if (!studio_orders[i].deed.run)
            dialog_add_item(studio, APP_GLYPH(ICON_RIGHT), studio_orders[i].name,
                            (Deed){open_section, i});
    add_order(studio, order_named("All games"));
}

void orders_menu_button(Studio *studio, Rect rect) {
    gui_button(&studio->gui, rect, GLYPH_MENU, (Control){"Menu", {open_menu}});
}
