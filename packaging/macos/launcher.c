/* Flareboard.app's executable. It is Python itself, and starts no other program: macOS gives the Dock icon,
 * double-clicked files and leave to read Documents only to the bundle's own native executable. */

#include <dlfcn.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FAILED_STATUS = 1, ALREADY_EXPLAINED = 10, ROOM = 2 * PATH_MAX };

static int be_python(int count, char **words) {
    char program[PATH_MAX], home[ROOM], library[ROOM];
    if (!realpath(words[0], program)) return FAILED_STATUS;
    setenv("FLAREBOARD_LAUNCHER", program, 1); /* To start again at another text size. */
    const char *contents = dirname(strdup(dirname(program)));
    snprintf(home, ROOM, "%s/Resources/python", contents);
    snprintf(library, ROOM, "%s/Resources/python/lib/libpython3.11.dylib", contents);
    void *python = dlopen(library, RTLD_NOW | RTLD_GLOBAL);
    if (!python) {
        fprintf(stderr, "%s\nInstall Flareboard again.\n", dlerror());
        return FAILED_STATUS;
    }
    wchar_t *(*decode)(const char *, size_t *) = dlsym(python, "Py_DecodeLocale");
    void (*set_home)(const wchar_t *) = dlsym(python, "Py_SetPythonHome");
    int (*python_main)(int, char **) = dlsym(python, "Py_BytesMain");
    set_home(decode(home, NULL));
    return python_main(count, words);
}

static int send_errors_to(char *log_path, const char *start, const char *folder) {
    if (!start) return 0;
    snprintf(log_path, ROOM, "%s%s", start, folder);
    mkdir(log_path, 0777);
    snprintf(log_path, ROOM, "%s%s/flareboard.log", start, folder);
    int log = open(log_path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
    return log >= 0 && dup2(log, STDERR_FILENO) >= 0;
}

static void speak_up(const char *log_path) {
    execlp("osascript", "osascript", "-e", "on run details", "-e",
           "display alert \"Flareboard could not start, or had to stop. Your saved games are kept.\" "
           "message (\"The details are in \" & item 1 of details) as critical",
           "-e", "end run", log_path, (char *)NULL);
}

int main(int count, char **words) {
    if (count > 1 && strncmp(words[1], "-psn_", 5) == 0) count = 1; /* The Finder's, at a first launch. */
    /* Options with one dash are Python's. They come from multiprocessing. */
    if (count > 1 && words[1][0] == '-' && words[1][1] != '-') return be_python(count, words);

    char log_path[ROOM] = "";
    if (!send_errors_to(log_path, getenv("FLAREBOARD_HOME"), "") &&
        !send_errors_to(log_path, getenv("HOME"), "/Library/Application Support/Flareboard"))
        send_errors_to(log_path, getenv("TMPDIR"), "/Flareboard");

    char *start[] = {words[0], "-I", "-B", "-X", "utf8", "-X", "faulthandler", "-m", "flareboard.guarded"};
    int fixed = sizeof start / sizeof *start;
    char **command = calloc(fixed + count, sizeof *command);
    memcpy(command, start, sizeof start);
    memcpy(command + fixed, words + 1, (count - 1) * sizeof *words);
    int status = be_python(fixed + count - 1, command);
    if (status != 0 && status != ALREADY_EXPLAINED) speak_up(log_path); /* macOS reports a crash itself. */
    return status;
}
