// The whole app, for the targets whose input reaches it as an address, a file or a save.
#pragma once

#include "app/app.h"
#include "play/code.h"

// The app is a hundred times slower than a reader, so only some inputs go on to it.
bool visitor_wants(const void *bytes, size_t size);

// One app lasts for the whole run, and comes back to the launcher each time.
App *visitor_app();
// Lets some frames pass, with keys for the menus and for a replay's bar.
void visitor_play(App *app, uint32_t luck);
// Follows a link with a right check to these bytes, or drops it as a file, and plays.
void visitor_receive(CodeKind kind, const void *bytes, size_t size, bool as_file);
