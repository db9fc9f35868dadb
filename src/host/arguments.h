// A command's arguments, through getopt.
#pragma once

#include "base/error.h"

#include <getopt.h>
#include <stdint.h>

// As it was called, less its folder: a game's runner has the game's name.
extern const char *program_name;

// What getopt_long calls an argument that is not an option.
enum { OPERAND = 1 };

typedef struct {
    int letter; // zero after the last
    const char *value;
} Flag;

typedef struct {
    const char *name, *summary;
    const struct option *options; // each has a letter, but only -o and -h can be written short
    const char *operands[3];      // the names of those that it must have
    void (*print_help)();         // from what follows the program's name
    // The flags and the operands, each in the order that they were given.
    bool (*run)(const Flag *flags, const char *const *operands, Error *error);
    bool takes_more; // operands than those
} CommandSpec;

// Runs a command, or prints its help. `arguments` starts with its name.
bool command_run(const CommandSpec *command, int count, char **arguments, Error *error);

// The value of the last flag with that letter: "" if it takes none, and nullptr if it is not there.
const char *flag_value(const Flag *flags, int letter);

// Reads the last flag with that letter as a whole number from `least`, if it is there.
bool flag_number(const Flag *flags, int letter, const char *name, int least, int64_t *number,
                 Error *error);

// Reads it as the path of a picture to write, or nullptr. Another format's name is refused.
bool flag_png(const Flag *flags, int letter, const char **path, Error *error);

// Prints an error that does not end the command, or the one that does.
void command_complain(const Error *error);

extern const CommandSpec run_command, replay_command, check_command, info_command, render_command,
    convert_command;
