// Puts a game's actions into the words of the device in the player's hands.
#pragma once

#include "app/controls.h"
#include "app/keyboard.h"
#include "play/run.h"
#include "ui/hints.h"

Hints legend_for_game(const Run *run, Device device, const Bindings *bindings,
                      bool keys_follow_screen);
Hints legend_for_replay(Device device, bool has_menu);
Hints legend_for_menu(Device device, bool has_way_back);
Hints legend_for_launcher(Device device);
