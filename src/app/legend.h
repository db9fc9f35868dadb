// Puts a game's actions into the words of the device in the player's hands.
#pragma once

#include "app/controls.h"
#include "play/run.h"
#include "ui/hints.h"

Hints legend_for_game(const Run *run, Device device, bool keys_follow_screen);
Hints legend_for_menu(Device device);
Hints legend_for_launcher(Device device);
