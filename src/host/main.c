// The command line. It exits with 0 for success, 1 for a bad file and 2 for a wrong call.
#include "host/run_command.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const char usage[] = "Usage: baldosa COMMAND [ARGUMENT]...\n"
                            "\n"
                            "  run GAME  play a game with no window, to trace it or save a frame\n"
                            "\n"
                            "Every command has --help.\n";

static bool dispatch(int count, char **arguments, Error *error) {
    if (count < 2) return error_set(error, ERROR_CALL, "name a command, such as \"run\"");
    const char *command = arguments[1];
    if (strcmp(command, "run") == 0) return run_command(count - 1, arguments + 1, error);
    if (strcmp(command, "--help") != 0 && strcmp(command, "-h") != 0)
        return error_set(error, ERROR_CALL, "there is no command \"%s\"", command);
    fputs(usage, stdout);
    return true;
}

static bool flush_output(Error *error) {
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           error_set(error, ERROR_FILE, "standard output: cannot be written: %s", strerror(errno));
}

int main(int count, char **arguments) {
    Error error = {0};
    if (dispatch(count, arguments, &error) && flush_output(&error)) return 0;
    fprintf(stderr, "baldosa: %s\n", error.message);
    if (error.kind != ERROR_CALL) return 1;
    bool in_run = count > 1 && strcmp(arguments[1], "run") == 0;
    fprintf(stderr, "See \"baldosa %s--help\".\n", in_run ? "run " : "");
    return 2;
}
