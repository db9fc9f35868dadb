// The command line. It exits with 0 for success, 1 for a bad file or a failed check, and 2 for a
// wrong call.
#include "base/memory.h"
#include "base/path.h"
#include "base/string.h"
#include "host/arguments.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

static const CommandSpec *const commands[] = {&run_command,  &replay_command, &check_command,
                                              &info_command, &render_command, &convert_command};

static const CommandSpec *find_command(const char *name) {
    for (int i = 0; i < COUNT(commands); i++)
        if (string_is(name, commands[i]->name)) return commands[i];
    return nullptr;
}

static bool print_usage(const char *asked, Error *error) {
    if (!asked) return error_set(error, ERROR_CALL, "name a command, such as \"run\"");
    if (string_find_word(asked, "--help -h help") < 0)
        return error_set(error, ERROR_CALL, "there is no command \"%s\"", asked);
    printf("Usage: %s COMMAND [ARGUMENT]...\n\n", program_name);
    for (int i = 0; i < COUNT(commands); i++)
        printf("  %-8s %s\n", commands[i]->name, commands[i]->summary);
    puts("\nEvery command has --help.");
    return true;
}

static bool flush_output(Error *error) {
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           error_set(error, ERROR_FILE, "standard output: cannot be written: %s", strerror(errno));
}

int main(int count, char **arguments) {
    signal(SIGXFSZ, SIG_IGN); // a write past a size limit then fails like any other
    program_name = path_name(arguments[0]);
    Error error = {};
    const CommandSpec *command = find_command(arguments[1]);
    bool done = command ? command_run(command, count - 1, arguments + 1, &error)
                        : print_usage(arguments[1], &error);
    if (done && flush_output(&error)) return 0;
    command_complain(&error);
    if (error.kind != ERROR_CALL) return 1;
    fprintf(stderr, "See \"%s %s%s--help\".\n", program_name, command ? command->name : "",
            command ? " " : "");
    return 2;
}
