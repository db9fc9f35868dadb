// What a script in the page can learn of the studio. docs/studio.md lists the columns.
#include "studio/state.h"

#include "base/containers.h"
#include "base/string.h"
#include "map/fields.h"

enum { LONGEST_TEXT = 400 };

static void add_text(Buffer *row, const char *text) {
    buffer_add_text(row, "\t");
    string_add_line(row, text, LONGEST_TEXT);
}

static void add_controls(const Gui *gui, double css, Buffer *row) {
    buffer_add_text(row, "\t");
    for (ptrdiff_t i = gui->first_live; i < arrlen(gui->controls); i++) {
        const Control *control = &gui->controls[i];
        Rect rect = control->showing;
        if (!*control->name || control->is_disabled) continue;
        buffer_print(row, "%g %g %g %g ", rect.x * css, rect.y * css, rect.width * css,
                     rect.height * css);
        string_add_line(row, control->name, LONGEST_TEXT);
        buffer_add_text(row, "\r");
    }
}

void studio_status(Studio *studio, Buffer *text) {
    studio_arrange(studio);
    double css = studio->gui.scale / studio->desk.display->density;
    buffer_add_text(text, "screen\tmaps\tmessage\tcontrols");
    if (studio->is_editing)
        buffer_add_text(text, "\tmap\ttool\tlayer\tsaved\tsteps\tzoom\torigin_x\torigin_y");
    buffer_print(text, "\n" STUDIO_ADDRESS "\t%d", library_count(&studio->library));
    add_text(text, studio->message);
    add_controls(&studio->gui, css, text);
    if (studio->is_editing) {
        ivec2s origin = view_to_screen(&studio->view, (Point){0, 0});
        add_text(text, session_name(studio));
        add_text(text, tool_name(studio->tool));
        add_text(text, field_text(studio->layer, "name", ""));
        buffer_print(text, "\t%d\t%d\t%.12g\t%.12g\t%.12g", saving_state(studio) == SAVING_DONE,
                     studio->document.done, view_zoom(&studio->view) * css, origin.x * css,
                     origin.y * css);
    }
    buffer_add_text(text, "\n");
}
